// Package assets embeds the lessons, the decks and the message catalogues.
package assets

import "embed"

// Messages holds messages/AREA.LANG.json: for each area of the product and each language, a flat go-i18n
// catalogue whose ids start with "AREA.".
//
//go:embed messages
var Messages embed.FS

// Lessons holds lessons/NAME.scene.
//
//go:embed lessons
var Lessons embed.FS

// Decks holds decks/NAME.txt and decks/commander/NAME.txt, the ready-made deck lists.
//
//go:embed decks
var Decks embed.FS

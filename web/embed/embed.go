// Package embed holds the scripts that other people's pages load.
package embed

import _ "embed"

// Script defines the element <in-response>. It looks for the live table in the folder "table" beside it.
//
//go:embed inresponse.js
var Script []byte

// Share writes the snippets and files in which a scene is passed on.
//
//go:embed share.js
var Share []byte

package cardtext

import (
	"fmt"

	"example.com/inresponse/engine/internal/unread"
)

// Error says why a card could not be read.
type Error struct {
	// Line is the line of Source.Text, from 1. It is 0 for a fault in another field or in the card as a whole.
	Line int
	// Quote is the sentence or field at fault.
	Quote string
	// Reason is the English text of Code, filled in.
	Reason string
	// Code is the kind of fault, a key of Reasons. Words fill its {0}: mostly the author's own words.
	Code, Words string
}

func (e *Error) Error() string { return fmt.Sprintf("cannot read “%s”: %s", e.Quote, e.Reason) }

// Reasons returns the English text of every Error.Code, for translators.
func Reasons() map[string]string {
	all := map[string]string{}
	for kind, text := range unread.Messages() {
		all[string(kind)] = text
	}
	return all
}

// refuse returns nil for no fault.
func refuse(line int, quote string, fault *unread.Fault) *Error {
	if fault == nil {
		return nil
	}
	if letters := []rune(quote[:min(len(quote), 4*maxParagraph)]); len(letters) > maxParagraph {
		quote = string(letters[:60]) + "…"
	}
	return &Error{Line: line, Quote: quote, Reason: fault.Error(), Code: string(fault.Kind), Words: fault.Words}
}

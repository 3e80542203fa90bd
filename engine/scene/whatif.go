package scene

import (
	"slices"
	"strconv"
	"strings"
)

// The names of the branches that Append and Fork make. Released links hold them, so they stay.
const (
	playedName  = "played"
	writtenName = "as written"
)

// WhatIf returns the number, from 1, of a branch that Append or Fork made for a departing play. It is 0 for any other,
// and once an author has given that branch a name, a translation or a text of its own.
func (b Branch) WhatIf() int {
	name := b.madeName()
	if name == playedName {
		return 1
	}
	digits, played := strings.CutPrefix(name, playedName+" ")
	if n, err := strconv.Atoi(digits); played && err == nil {
		return max(n, 0)
	}
	return 0
}

// AsWritten reports whether the branch is all that its scene held, with no name of the author's.
func (b Branch) AsWritten() bool { return b.Line == 0 || b.madeName() == writtenName }

func (b Branch) madeName() string {
	if len(b.texts) > 1 || len(b.Name) > 1 {
		return ""
	}
	return b.Name[""]
}

// nextWhatIf returns the name for one more departing play.
func (s *Scene) nextWhatIf() string {
	name := playedName
	for n := 2; slices.ContainsFunc(s.Branches, func(b Branch) bool { return b.Name[""] == name }); n++ {
		name = playedName + " " + strconv.Itoa(n)
	}
	return name
}

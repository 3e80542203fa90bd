package scene

import "example.com/inresponse/engine"

// Cards of one's own need a reader of rules text. Without one the language has no such lines.
var cardVerbs []verb

func (s *Scene) readOwnCards() (*lexicon, map[int]*Error) { return &lexicon{}, nil }

func ownCardLines(engine.Position) []string { return nil }

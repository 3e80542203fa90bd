package main

import (
	"regexp"
	"slices"
)

// This file says which differences of wording change nothing.

type rewrite struct {
	pattern *regexp.Regexp
	with    string
}

func same(pattern, with string) rewrite { return rewrite{regexp.MustCompile(pattern), with} }

// alike bring both texts, in lower case, into one form.
var alike = slices.Concat(errata, ofCasting, ofDamage, ofTriggers, ofConditions, pointingBack, ofEffects, ofAmounts, joining)

// errata are the wordings that Wizards has changed.
var errata = []rewrite{
	same(`\b(enters?|entering) the battlefield`, "$1"),
	same(`\b(enters?|entering) under your control`, "you control $1"),
	same(` of their choice`, ""),
	same(`converted mana cost`, "mana value"),
	same(`each turn if able`, "each combat if able"),
	same(`shuffle your library`, "shuffle"),
	same(`precombat main`, "first main"),
	same(`\bamass (\d|x)`, "amass zombies $1"),
	same(`partner—`, ""),
	same(`totem armor`, "umbra armor"),
}

var ofCasting = []rewrite{
	same(`kicker cost was paid`, "was kicked"),
	same(`evidence was collected`, "additional cost was paid"),
	same(`pay \{0\} rather than pay this spell's`, "cast without paying"),
	same(`at least three white mana`, "{w}{w}{w}"),
	same(`at least three blue mana`, "{u}{u}{u}"),
	same(`at least three black mana`, "{b}{b}{b}"),
	same(`at least three red mana`, "{r}{r}{r}"),
	same(`at least three green mana`, "{g}{g}{g}"),
	same(`cast your commander`, "cast a commander"), // 903.8
}

var ofDamage = []rewrite{
	same(`(?:all )?((?:combat )?damage) that would be dealt (to [^.]*) is dealt`, "if $1 would be dealt $2, that damage is dealt"),
	same(`that would be dealt`, "would be dealt"),
	same(`would be dealt((?: to [^.,]*?)?) by`, "would deal$1"),
	same(`would be dealt`, "would deal"),
	same(`that damage is dealt`, "deals that damage"),
	same(`(prevent all (?:combat )?damage) that`, "$1"),
	same(` to (?:that [a-z ]+?|you) instead`, " instead"), // the recipient stays the same
}

var ofTriggers = []rewrite{
	same(`whenever`, "when"),
	same(` (and|or) when `, " or "),
	same(`you cycle or discard`, "you discard"), // 702.29d
	same(`a triggered ability`, "an ability"),
	same(`one of your opponents`, "an opponent"),
}

var ofConditions = []rewrite{
	same(`during your turn,`, "as long as it's your turn,"),
	same(`(can't [a-z ]+) unless you control`, "$1 as long as you control no"),
	same(`there are ([^,.]* counters on)`, "has $1"),
	same(`at least (\w+)`, "$1 or more"),
	same(`one or more (\S+) counters on it`, "$1 counter on it"),
	same(`left the battlefield under your control`, "you controlled left the battlefield"),
	same(`you have ([^,.]* in your graveyard)`, "$1"),
}

// pointingBack are the words that point back. Only a scene can show that they point to the right thing.
var pointingBack = []rewrite{
	same(`that (creature or planeswalker|permanent or player|player or permanent|ability|source)\b('s)?`, ""),
	same(`\b(this|that|those|the) (milled )?(creature|permanent|artifact|enchantment|land|aura|equipment|token|spell|card|player|vehicle|saga|planeswalker|face|class|spacecraft|planet|opponent|source)s?\b('s|')?`, ""),
	same(`of that (type|color)`, "of the chosen $1"),
}

var ofEffects = []rewrite{
	same(`(?m)^(level|station) [-+\d]+$|^\d+\+ \|`, ""), // a heading is written before each of its paragraphs, as a label
	same(`\byou (draw|create|mill|scry|surveil|sacrifice|discard|gain|lose|get|take)\b`, "$1"),
	same(`you don't control|your opponents control`, "opponent controls"), // there are no teams
	same(`(,| and) from `, " protection from "),
	same(` on the battlefield`, ""),
	same(`\binvestigates?\b`, "create clue token"),
	same(`cards from (all|target|each) `, "$1 "),
	same(`\bput ([^.]*?)onto the battlefield`, "return $1 the battlefield"),
	same(`(it's|they're) still (an? )?\w+|in addition to (its|their) other (creature |land )?types`, "besides"),
	same(`with base power and toughness`, ""),
	same(`(by more than one creature) each combat`, "$1"),
	same(`(?m)^ doesn't untap during your `, "doesn't untap during its controller's "),
	same(`if an effect would create ([^,]*), it creates`, "if $1 would be created, are created"),
	same(`(put an? \S+ counter) and (an? [a-z ]+ counter on)`, "$1 on it and put $2"),
}

var ofAmounts = []rewrite{
	same(`equal to twice the number of`, "2 for each"),
	same(`with x ([^.]*), where x is the number of`, "with $1 for each"),
	same(`(an amount of |a number of )?((?:\{.\} |\S+ counters on it )?)equal to the (number|amount) of`, "$2 for each"),
	same(`(\{e\}){8}`, "eight {e}"),
	same(`(\{e\}){6}`, "six {e}"),
	same(`\bone or\b`, "1 or"),
	same(`\bthree or\b`, "3 or"),
}

// joining are the words that the number of a noun decides.
var joining = []rewrite{
	same(`and/or`, "or"),
	same(`\b(all|each)\b`, ""),
	same(`((?:artifact|creature|enchantment|instant|sorcery|land|planeswalker|permanent|aura|knight|goblin|wolf)s?|,) or\b`, "$1"),
}

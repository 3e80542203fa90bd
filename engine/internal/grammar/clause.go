package grammar

import (
	"slices"
	"strings"
)

// This file changes the person, tense and word order of German and French clauses.

// irregularVerbs are the third persons that do not follow from the imperative.
var irregularVerbs = [][2]string{
	{"erhalte", "erhält"}, {"wende", "wendet"}, {"beende", "beendet"}, {"millst", "millt"}, {"stachle", "stachelt"}, {"verdopple", "verdoppelt"},
	{"acquérez", "acquiert"}, {"apprenez", "apprend"}, {"choisissez", "choisit"}, {"défaussez-vous", "se défausse"}, {"détenez", "détient"},
	{"détruisez", "détruit"}, {"mettez", "met"}, {"perdez", "perd"}, {"prévenez", "prévient"}, {"proliférez", "prolifère"},
	{"régénérez", "régénère"}, {"renvoyez", "renvoie"}, {"répartissez", "répartit"}, {"révélez", "révèle"}, {"soutenez", "soutient"},
}

// thirdPerson says an order of another player.
func thirdPerson(imperative string, lang Language) string {
	if i := slices.IndexFunc(irregularVerbs, func(forms [2]string) bool { return forms[0] == imperative }); i >= 0 {
		return irregularVerbs[i][1]
	}
	if lang == French {
		return strings.TrimSuffix(imperative, "z")
	}
	return strings.TrimSuffix(imperative, "e") + "t"
}

var pastTenses = [][2]string{{"ist", "war"}, {"angreift", "angriff"}, {"est", "était"}, {"attaque", "attaquait"}, {"hat", "hatte"}, {"a", "avait"}}

// inThePast changes the verb of a condition, which is its last word in German and its first in French.
func inThePast(predicate string, lang Language) string {
	words, at := strings.Split(predicate, " "), 0
	if lang == German {
		at = len(words) - 1
	}
	if i := slices.IndexFunc(pastTenses, func(forms [2]string) bool { return forms[0] == words[at] }); i >= 0 {
		words[at] = pastTenses[i][1]
	}
	return strings.Join(words, " ")
}

// cutClause takes a German main clause apart. A pronoun behind the verb stays ahead of what is put in.
func cutClause(clause string) (subject, verb, pronoun, rest string) {
	if marked, ok := strings.CutPrefix(clause, "‹"); ok {
		subject, clause, _ = strings.Cut(marked, "› ")
	}
	verb, rest, _ = strings.Cut(clause, " ")
	next, after, _ := strings.Cut(rest, " ")
	if slices.Contains([]string{"ihn", "sie", "es", "ihm", "ihnen", "dir", "sich"}, next) {
		return subject, verb, " " + next, after
	}
	return subject, verb, "", rest
}

// invert puts a German clause's verb before its subject, and "stattdessen" after both if asked.
func invert(clause string, instead bool) string {
	subject, verb, pronoun, rest := cutClause(clause)
	verb, colon := strings.CutSuffix(verb, ":")
	return strings.TrimSpace(verb + " " + subject + pronoun + when(instead, " stattdessen") + when(colon, ":") + " " + rest)
}

// behindVerb puts words where a German clause says when it happens.
func behindVerb(clause, words string) string {
	subject, verb, pronoun, rest := cutClause(clause)
	verb, colon := strings.CutSuffix(verb, ":")
	return strings.TrimSpace(when(subject != "", "‹"+subject+"› ") + verb + pronoun + " " + words + when(colon, ":") + " " + rest)
}

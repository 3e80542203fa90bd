package words

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// objectArguments are the names under which messages take Words.What.
var objectArguments = strings.Fields("subject source objects shown card cards host target attacker blocker")

// A German object without a case is the subject, and so is a French one that opens a clause. Its verb must agree.
func TestVerbsAgreeInEveryMessage(t *testing.T) {
	opensClause := regexp.MustCompile(`(^|[:,] |\. |que |, et )$`)
	// These take a text under such a name, or get their verb from package cardtext.
	exempt := strings.Fields("step.changes ask.cast.named static.zone")
	// Package found gives these as bare names, which have no article to decline.
	headingNames := strings.Fields("card cards host")
	for _, lang := range []Lang{German, French} {
		for id, texts := range catalogue(t, lang) {
			for _, text := range texts {
				m := parse(lang, text)
				for i, p := range m.placeholders {
					if !slices.Contains(objectArguments, p.name) || p.form != nominative || p.choices != nil || slices.Contains(exempt, id) {
						continue
					}
					if strings.HasPrefix(id, "found.") && slices.Contains(headingNames, p.name) {
						continue
					}
					opens := opensClause.MatchString(m.literals[i]) && (i == 0 || m.literals[i] != "") && strings.HasPrefix(m.literals[i+1], " ")
					agrees := slices.ContainsFunc(m.placeholders, func(q placeholder) bool { return q.name == p.name && q.choices != nil })
					if (lang == German || opens) && !agrees {
						t.Errorf("%s in %s: %s needs a case, or a verb that agrees with it", id, lang, p.source)
					}
				}
			}
		}
	}
}

func TestFrenchPunctuationStaysWithItsWord(t *testing.T) {
	breakable := regexp.MustCompile(` [;:?!»]|« `)
	for id, texts := range catalogue(t, French) {
		if found := breakable.FindString(strings.Join(texts, "\n")); found != "" {
			t.Errorf("%s needs a no-break space (U+00A0) in %q", id, found)
		}
	}
}

func TestNativeWording(t *testing.T) {
	for lang, wrong := range map[Lang]*regexp.Regexp{
		// A Zug is a turn, and never a move.
		German: regexp.MustCompile(`(?i)spielzug|\bZweig|beim ersten Zug|Zug (zurück|mach|vorschl)|(letzte|nächste)[nr]? Zug (zurück|der Szene)|\bZüge\b.*(Zeile|Szene)`),
		French: regexp.MustCompile(`(?i)l’addition|\bbranche|lanc\S* (\S+ ){0,4}avec la grâce|\b(un|le|ce|les|au|du|de|\{[a-z]+\}) pas (de plus|précédent|suivant)|^Pas \{`),
	} {
		for id, texts := range catalogue(t, lang) {
			if found := wrong.FindString(strings.Join(texts, "\n")); found != "" {
				t.Errorf("%s in %s says %q", id, lang, found)
			}
		}
	}
}

package grammar

import (
	"strings"
	"unicode"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// multiplayerRows speak of several opponents, and of votes.
func multiplayerRows() categories {
	they, thatPlayer := ab.Subject{}, pronoun(ab.ThatPlayer)
	opponent := func(tests ...ab.Test) *ab.Filter {
		return &ab.Filter{Noun: ab.Player, Whose: ab.Opponents{}, More: tests}
	}
	opponents := func(test ab.Test, en string) *row {
		return english(ab.Count{Of: ab.All{Of: opponent(test)}}, "opponent[#|s] "+en)
	}
	theirWalkers := ab.All{Of: &ab.Filter{Noun: ab.Permanent, Types: card.Planeswalker, Whose: pronoun(ab.Their)}}
	opposingWalkers := ab.All{Of: &ab.Filter{Noun: ab.Permanent, Types: card.Planeswalker, Whose: ab.Opponents{}}}
	const attacking = ab.EntersTapped | ab.EntersAttacking
	const tokens = "<N/howManyTokens> <./anyToken:=N> that[N#'s| are] tapped and attacking that [?opponent|player]"
	votes := func(op ab.Op, en string) *row {
		return english(ab.Compare{A: ab.Against{}, Op: op}, "<A.Word&B/ballot> gets more votes"+en)
	}
	storm := func(name, end string) *row {
		copying := &ab.Triggered{When: patterns{{Verb: ab.Cast, What: this}}, Do: instructions{&ab.Procedure{Name: name}}}
		return english(abilities{copying}, "^when you cast this spell, copy it for each <0.Do.0.N/per>"+end)
	}
	return categories{
		"ballot": ballot(),
		"paragraph": oneOf(say(abilities{&ab.Keyword{Name: keyword.PartnerWith, Of: new(passing(nil))}},
			"^partner with <0.Of.More.0/properName>", "Partner von <0.Of.More.0>", "Partenariat avec <0.Of.More.0>"),
			storm(keyword.Copies, "."), storm(keyword.AimedCopies, ". You may choose new targets for the copies."),
		),
		"anyInstruction": oneOf(say(&ab.Procedure{Name: keyword.Myriad},
			"for each other opponent, you may create a copy that attacks that player or one of their planeswalkers, and is exiled at end of combat",
			"für jeden anderen Gegner kannst du eine Kopie erzeugen, die ihn oder einen seiner Planeswalker angreift und am Ende des Kampfes ins Exil geht",
			"pour chaque autre adversaire, vous pouvez créer une copie qui l'attaque, lui ou un de ses planeswalkers, et qui est exilée à la fin du combat")),

		"sentence":           oneOf(english(&ab.Vote{}, "starting with you, each player votes for <For/ballot> or <Or/ballot>")),
		"resolvingCondition": oneOf(votes(ab.Less, ""), votes(ab.AtMost, " or the vote is tied")),
		"countable": oneOf(
			english(nil, "<./ballot> vote[#|s]"),
			opponents(ab.WasAttacked{}, "you attacked [?with a creature |]this combat"),
			opponents(hasHappened(&ab.Do{Verb: ab.Attack, Who: you, To: they}), "you attacked this turn"),
			opponents(hasHappened(&ab.Do{Verb: ab.Damage, How: ab.InCombat, To: they}), "that [#was|were] dealt combat damage this turn"),
		),
		"effect": oneOf(
			english(&ab.ForEach{Of: &ab.Doers{}}, "for each <Of.Among/playerNoun> who does, <Do/clause>").orElse(),
			english(&ab.ForEach{Of: &ab.Doers{Not: true, Word: ab.Cannot}}, "for each <Of.Among/playerNoun> who can't, <Do/clause>").orElse(),
			english(&ab.ForEach{Of: &ab.Doers{Not: true}}, "for each <Of.Among/playerNoun> who doesn't, <Do/clause>").orElse(),
			english(&ab.ForEach{Of: ab.All{}}, "for each <Of.Of/playerWho>, <Do/clause>").orElse(),
		),
		"tokens": oneOf(
			english(&ab.Do{How: attacking, To: thatPlayer}, tokens),
			english(&ab.Do{How: attacking, To: ab.Union{thatPlayer, theirWalkers}}, tokens+" or a planeswalker they control"),
		),
		"order": oneOf(english(&ab.Do{Verb: ab.AddCounters, Who: you, N: ab.Times{}},
			"put <N.N/numeral> <Counter/counterKind> counters on <What/single:acc> for each <N.Of/per>").orElse()),
		"chosenPlayer": oneOf(english(&ab.Pick{N: one, Of: opponent()}, "an opponent")),
		"attacked": oneOf(
			english(ab.Union{ab.Opponents{}, opposingWalkers}, "one of your opponents or a planeswalker [?they control|an opponent controls]").orElse(),
		),
		"condition": oneOf(english(ab.Compare{A: ab.Stat{Property: ab.Life, Of: ab.Opponents{}, Fold: ab.Greatest}, Op: ab.AtMost, B: stat(ab.Life, thatPlayer)},
			"no opponent has more life than that player")),
		"standing": oneOf(
			english(ab.Not{Test: hasHappened(&ab.Do{Verb: ab.LoseLife, Who: they})}, "didn't lose life this turn"),
			see("outnumbered"),
		),
		"outnumbered": via(
			func(c ab.Compare) (outnumbering, bool) {
				return splitOutnumbering(ab.Compare{A: c.B, Op: c.Op, B: c.A})
			},
			func(o outnumbering) (ab.Compare, bool) {
				c, ok := o.test()
				return ab.Compare{A: c.B, Op: c.Op, B: c.A}, ok
			},
			english(outnumbering{}, "control[#s|] fewer <Of/permanent:pl> than you"),
		),
	}
}

// ballot is a word to vote for. It is known by the words round it.
func ballot() *category {
	return &category{
		write: func(v ab.Part, _ Language, _ form) (text, bool) {
			word, ok := v.(ab.Ballot)
			return text{words: string(word)}, ok
		},
		read: func(words []word) (ab.Part, int) {
			if strings.ContainsFunc(words[0].text, func(r rune) bool { return !unicode.IsLetter(r) }) {
				return nil, 0
			}
			return ab.Ballot(words[0].text), 1
		},
	}
}

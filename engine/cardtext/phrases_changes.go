package cardtext

import (
	"slices"

	"example.com/inresponse/engine/card"
)

type changes = []card.Change

// changePhrases are predicates. Each comes twice: for a static ability ("has") and for an instruction ("gains").
func changePhrases() categories {
	c := categories{
		"size": oneOf(alike(card.BaseSize{}, "<Power/number>/<Toughness/number>")),
		"boost": oneOf(
			alike(card.Boost{Toughness: card.N(0)}, "<Power/minusN>/-0"),
			alike(card.Boost{Power: card.N(0)}, "-0/<Toughness/minusN>"),
			alike(card.Boost{}, "<Power/signed>/<Toughness/signed>"),
			say(card.BoostPer{}, "+1/+1 for each <Each/per>", "+1/+1 für <Each>", "+1/+1 pour <Each>"),
			say(card.BoostX{}, "+X/+X, where X is <Where/tally>", "+X/+X, wobei X <Where:nom> ist,", "+X/+X, X étant <Where>"),
		),
		"granted": oneOf(
			wrap("<./plainKeyword>", "<.:nom,noun>", "<.:nom,noun>"),
			wrap(`"^<./grantable:nom>"`, "„^<.:nom>“", "« ^<.:nom> »").calling(selfCreature),
		),
		"grantable": oneOf(see("triggered"), see("activated")),
		// German says "hat Reichweite und verursacht Trampelschaden".
		"withTrample": via(splitTrample, trampler.gain,
			say(trampler{}, "[#has|have] <All/grantedList>",
				"[#hat|haben] <Others/grantedList> und verursach[#t|en] Trampelschaden", "[#a|ont] <All>")),

		// awhile is the predicate of a Modify.
		"awhile": via(splitRules, lasting.join,
			say(lasting{}, "<Changes/lastingChanges> until end of turn", "<Changes> bis zum Ende des Zuges", "<Changes> jusqu'à la fin du tour"),
			alike(lasting{}, "<Rules/rulesOnce>"),
			say(lasting{}, "<Changes/lastingChanges> until end of turn and <Rules/rulesOnce>",
				"<Changes> bis zum Ende des Zuges und <Rules>", "<Changes> jusqu'à la fin du tour et <Rules>"),
		),
		// German has one verb for "gets" and "gains", and says it once.
		"boostAndGain": oneOf(say(changes{nil, card.Gain{}}, "get[#s|] <0/boost> and gain[#s|] <1.Abilities/grantedList>",
			"erh[#ält|alten] <0> und <1.Abilities>", "gagne[#|nt] <0> et acqui[#ert|èrent] <1.Abilities>")),
		"lastingChanges": oneOf(see("boostAndGain"), see("changesOnce")),
		"stillLand":      via(keeping(true), keeping(false), see("changesOnce")),
	}
	list[card.Ability](c, "grantedList", "granted", and)
	list[card.Change](c, "rulesOnce", "ruleOnce", and)
	c.predicates("", false)
	c.predicates("Once", true)
	c.shapes()
	return c
}

func (c categories) predicates(suffix string, once bool) {
	pick := func(static, instruction string) string {
		if once {
			return instruction
		}
		return static
	}
	gets, erhält, gagne := "get[#s|] ", "erh[#ält|alten] ", "gagne[#|nt] "
	has, hat, a := pick("[#has|have] ", "gain[#s|] "), pick("[#hat|haben] ", erhält), pick("[#a|ont] ", "acqui[#ert|èrent] ")

	// A run is the changes that share one verb.
	c["changes"+suffix] = via(runs, func(r []changes) (changes, bool) { return slices.Concat(r...), true }, see("runs"+suffix))
	list[changes](c, "runs"+suffix, "run"+suffix, and)
	c["run"+suffix] = oneOf(
		see("become"+suffix),
		alike(make(changes, 1), "<0/change"+suffix+">"),
		say(make(changes, 2), gets+"<0/boost> and <1/boost>", erhält+"<0> und <1>", gagne+"<0> et <1>"),
	)
	c["become"+suffix] = via(shapeOfChanges, shape.changes, wrap(
		pick("[#is a|are]", "become[#s a|]")+" <./kept"+suffix+">",
		pick("[#ist|sind] <.:ein>", "[#wird|werden] zu <.:to,ein>"),
		pick("[#est|sont]", "devien[#t|nent]")+" <.:un>"))

	change := []*phrase{
		wrap(gets+"<./boost>", erhält+"<.>", gagne+"<.>"),
		say(card.Gain{}, has+"<Abilities/grantedList>", hat+"<Abilities>", a+"<Abilities>"),
		say(card.LoseAbilities{}, "lose[#s|] all abilities", "verlier[#t|en] alle Fähigkeiten", "perd[#|ent] toutes [#ses|leurs] capacités"),
		wrap("[#has|have] base power and toughness <./size>", "[#hat|haben] Basis-Stärke und -Widerstandskraft <.>",
			"[#a|ont] une force et une endurance de base de <.>"),
		say(card.BaseSize{Power: card.ItsManaValue{}, Toughness: card.ItsManaValue{}},
			"[#has|have] base power and base toughness each equal to [#its|their] mana value",
			"[#hat|haben] Basis-Stärke und -Widerstandskraft in Höhe [@seines|ihres|seines|ihres] Manabetrags",
			"[#a|ont] une force de base et une endurance de base chacune égale à [#sa|leur] valeur de mana"),
		say(card.Control{}, "[#is|are] controlled by you", "[#wird|werden] von dir kontrolliert", "[#est|sont] sous votre contrôle").onlyWritten(),
	}
	chosen := say(card.GainChosenProtection{}, "gain[#s|] protection from the color of your choice",
		erhält+"Schutz vor einer Farbe, die du bestimmst,", "acqui[#ert|èrent] la protection contre la couleur de votre choix")
	if !once {
		change = slices.Concat([]*phrase{
			say(card.Gain{Abilities: []card.Ability{card.Trample}}, has+"trample", "verursach[#t|en] Trampelschaden", a+"le piétinement"),
			see("withTrample").onlyWritten(), see("rule"),
		}, change)
		chosen.onlyWritten()
	}
	c["change"+suffix] = oneOf(append(change, chosen)...)

	turn, zug, tour := pick("", " this turn"), pick("", "in diesem Zug "), pick("", " ce tour-ci")
	combat, kampf, chaque := pick("each combat", "this turn"), pick("in jedem Kampf", "in diesem Zug"), pick("à chaque combat", "ce tour-ci")
	kann, peut := "[#kann|können] "+zug, "ne peu[#t|vent] "
	blocked := peut + "pas être bloqué[@|e|s|es]"
	c["rule"+suffix] = oneOf(
		say(card.CantAttack, "can't attack"+turn, kann+"nicht angreifen", peut+"pas attaquer"+tour),
		say(card.CantBlock, "can't block"+turn, kann+"nicht blocken", peut+"pas bloquer"+tour),
		say(card.CantAttackOrBlock, "can't attack or block"+turn, kann+"nicht angreifen oder blocken", peut+"ni attaquer ni bloquer"+tour),
		say(card.CantAttackAlone, "can't attack alone"+turn, kann+"nicht alleine angreifen", peut+"pas attaquer seul[@|e|s|es]"+tour),
		say(card.CantBeBlocked, "can't be blocked"+turn, kann+"nicht geblockt werden", blocked+tour),
		say(card.CantBeBlockedBy{}, "can't be blocked by <Blockers/permanent:nom,pl>"+turn,
			kann+"von <Blockers:dat,pl> nicht geblockt werden", blocked+" par <Blockers:dat,pl,le>"+tour),
		say(card.MustAttack, "attack[#s|] "+combat+" if able", "greif[#t|en] "+kampf+" an, falls möglich,", "attaque[#|nt] "+chaque+" si possible"),
		say(card.MustBlock, "block[#s|] "+combat+" if able", "block[#t|en] "+kampf+", falls möglich,", "bloque[#|nt] "+chaque+" si possible"),
		say(card.Lure, "must be blocked by all creatures able to do so"+turn,
			"[#muss|müssen] "+zug+"von allen Kreaturen geblockt werden, die das können,",
			"doi[#t|vent] être bloqué[@|e|s|es] par toutes les créatures qui le peuvent"+tour).onlyWritten(),
	)
}

// runs pairs a Become with the size that follows it, and one "for each" with the next.
func runs(all changes) ([]changes, bool) {
	var grouped []changes
	for len(all) > 0 {
		n := 1
		if len(all) > 1 {
			_, becomes := shapeOfChanges(all[:2])
			_, per := all[0].(card.BoostPer)
			if _, perAgain := all[1].(card.BoostPer); becomes || per && perAgain {
				n = 2
			}
		}
		grouped, all = append(grouped, all[:n]), all[n:]
	}
	return grouped, true
}

type trampler struct{ All, Others []card.Ability }

func splitTrample(g card.Gain) (trampler, bool) {
	others := slices.DeleteFunc(slices.Clone(g.Abilities), func(a card.Ability) bool { return a == card.Trample })
	return trampler{g.Abilities, others}, len(others) < len(g.Abilities)
}

func (t trampler) gain() (card.Gain, bool) { return card.Gain{Abilities: t.All}, true }

// lasting holds changes that last "until end of turn" and then combat rules, which hold "this turn".
type lasting struct{ Changes, Rules changes }

func splitRules(all changes) (lasting, bool) {
	var l lasting
	for _, change := range all {
		switch change.(type) {
		case card.CombatRule, card.CantBeBlockedBy:
			l.Rules = append(l.Rules, change)
		default:
			l.Changes = append(l.Changes, change)
		}
	}
	return l, true
}

func (l lasting) join() (changes, bool) { return slices.Concat(l.Changes, l.Rules), true }

// keeping flips Keeps in a leading Become, which "It's still a land" says in a sentence of its own.
func keeping(before bool) func(changes) (changes, bool) {
	return func(all changes) (changes, bool) {
		if len(all) == 0 {
			return nil, false
		}
		b, ok := all[0].(card.Become)
		ok = ok && b.Keeps == before
		b.Keeps = !before
		return append(changes{b}, all[1:]...), ok
	}
}

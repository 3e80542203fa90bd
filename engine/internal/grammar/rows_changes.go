package grammar

import (
	"slices"

	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

type changes = []ab.Change

var (
	// The boosts "+1/+1 for each …" and "+X/+X, where X is …".
	boostPer = ab.Boost{Power: ab.Times{N: 1}, Toughness: ab.Times{N: 1}}
	boostX   = ab.Boost{Power: ab.X{}, Toughness: ab.X{}}

	lure         = ab.Must{Deeds: ab.BeBlocked}
	ownManaValue = ab.Stat{Property: ab.ManaValue, Of: ab.Subject{}}
)

// changeRows are predicates. Each comes twice: for a static ability ("has") and for an instruction ("gains").
func changeRows() categories {
	c := categories{
		"size": oneOf(alike(ab.BaseSize{}, "<Power/number>/<Toughness/number>")),
		"boost": oneOf(
			alike(ab.Boost{Toughness: ab.N(0)}, "<Power/minusN>/-0"),
			alike(ab.Boost{Power: ab.N(0)}, "-0/<Toughness/minusN>"),
			alike(ab.Boost{}, "<Power/signed>/<Toughness/signed>"),
			say(boostPer, "+1/+1 for each <Power.Of&Toughness.Of/per>", "+1/+1 für <Power.Of>", "+1/+1 pour <Power.Of>"),
			say(boostX, "+X/+X, where X is <Power.Is&Toughness.Is/tally>", "+X/+X, wobei X <Power.Is:nom> ist,", "+X/+X, X étant <Power.Is>"),
		),
		"granted": oneOf(
			wrap("<./keyword>", "<.:nom,noun>", "<.:nom,noun>"),
			wrap(`[quoted?'|"]^<./grantable:nom,quoted>[quoted?'|"]`, "„^<.:nom>“", "« ^<.:nom> »").calling(ThisCreature),
		),
		"grantable": oneOf(see("triggered"), see("activated"), see("static")),
		// German says "hat Reichweite und verursacht Trampelschaden".
		"withTrample": via(splitTrample, trampler.gain,
			say(trampler{}, "[#has|have] <All/grantedList><Others/grantedList:silent>",
				"[#hat|haben] <Others> und verursach[#t|en] Trampelschaden", "[#a|ont] <All>")),

		// awhile is the predicate of an Apply.
		"awhile": via(splitRules, lasting.join,
			say(lasting{}, "<Changes/lastingChanges> until end of turn", "<Changes> bis zum Ende des Zuges", "<Changes> jusqu'à la fin du tour"),
			alike(lasting{}, "<Rules/rulesOnce>"),
			say(lasting{}, "<Changes/lastingChanges> until end of turn and <Rules/rulesOnce>",
				"<Changes> bis zum Ende des Zuges und <Rules>", "<Changes> jusqu'à la fin du tour et <Rules>"),
		),
		// German has one verb for "gets" and "gains", and says it once.
		"boostAndGain": oneOf(say(changes{nil, ab.Gain{}}, "get[#s|] <0/boost> and gain[#s|] <1.Abilities/grantedList>",
			"erh[#ält|alten] <0> und <1.Abilities>", "gagne[#|nt] <0> et acqui[#ert|èrent] <1.Abilities>")),
		"lastingChanges": oneOf(see("boostAndGain").onlyWritten(), see("changesOnce")),
		"stillLand":      via(keeping(true), keeping(false), see("changesOnce")),
	}
	c.list("grantedList", "granted", and, abilities{nil}, abilities{nil, nil})
	c.list("rulesOnce", "ruleOnce", and, changes{nil}, changes{nil, nil})
	for _, once := range []bool{false, true} {
		c.predicates(once)
		c.combatRules(once)
	}
	// No card says these, but the engine shows them, and what it shows is read back to be translated.
	c["shownChange"] = oneOf()
	for _, r := range slices.Concat(c["change"].rows, c["rule"].rows) {
		if r.writeOnly && r.fixed != nil {
			c["shownChange"].rows = append(c["shownChange"].rows, also(r.fixed, r.text[English]))
		}
	}
	c["anyChanges"] = oneOf(see("changes"), also(changes{nil}, "<0/shownChange>"))
	return c
}

// tense picks the words for a static ability or for an instruction.
func tense(once bool) func(static, instruction string) string {
	return func(static, instruction string) string { return when(!once, static) + when(once, instruction) }
}

func (c categories) predicates(once bool) {
	pick, suffix := tense(once), when(once, "Once")
	const gets, erhält, gagne = "get[#s|] ", "erh[#ält|alten] ", "gagne[#|nt] "
	has, hat, a := pick("[#has|have] ", "gain[#s|] "), pick("[#hat|haben] ", erhält), pick("[#a|ont] ", "acqui[#ert|èrent] ")

	// A run is the changes that share one verb.
	c["changes"+suffix] = via(runs, func(r []changes) (changes, bool) { return slices.Concat(r...), true }, see("runs"+suffix))
	c.list("runs"+suffix, "run"+suffix, and, []changes{nil}, []changes{nil, nil})
	c["run"+suffix] = oneOf(
		see("become"+suffix),
		alike(changes{nil}, "<0/change"+suffix+">"),
		say(changes{nil, nil}, gets+"<0/boost> and <1/boost>", erhält+"<0> und <1>", gagne+"<0> et <1>"),
	)
	c["become"+suffix] = via(shapeOfChanges, shape.changes, wrap(
		pick("[#is a|are]", "become[#s a|]")+" <./kept"+suffix+">",
		pick("[#ist|sind] <.:ein>", "[#wird|werden] zu <.:to,ein>"),
		pick("[#est|sont]", "devien[#t|nent]")+" <.:un>"))

	rows := []*row{
		wrap(gets+"<./boost>", erhält+"<.>", gagne+"<.>"),
		say(ab.Gain{}, has+"<Abilities/grantedList>", hat+"<Abilities>", a+"<Abilities>"),
		say(ab.LoseAbilities{}, "lose[#s|] all abilities", "verlier[#t|en] alle Fähigkeiten", "perd[#|ent] toutes [#ses|leurs] capacités"),
		wrap("[#has|have] base power and toughness <./size>", "[#hat|haben] Basis-Stärke und -Widerstandskraft <.>",
			"[#a|ont] une force et une endurance de base de <.>"),
		say(ab.BaseSize{Power: ownManaValue, Toughness: ownManaValue},
			"[#has|have] base power and base toughness each equal to [#its|their] mana value",
			"[#hat|haben] Basis-Stärke und -Widerstandskraft in Höhe [@seines|ihres|seines|ihres] Manabetrags",
			"[#a|ont] une force de base et une endurance de base chacune égale à [#sa|leur] valeur de mana"),
		say(ab.Control{}, "[#is|are] controlled by you", "[#wird|werden] von dir kontrolliert", "[#est|sont] sous votre contrôle").onlyWritten(),
	}
	chosen := say(ab.Gain{Abilities: abilities{&ab.Keyword{Name: keyword.Protection, Of: new(passing(ab.ColorOfChoice{}))}}},
		"gain[#s|] protection from the color of your choice",
		erhält+"Schutz vor einer Farbe, die du bestimmst,", "acqui[#ert|èrent] la protection contre la couleur de votre choix")
	if !once {
		rows = slices.Concat([]*row{
			say(ab.Gain{Abilities: abilities{trample}}, has+"trample", "verursach[#t|en] Trampelschaden", a+"le piétinement"),
			see("withTrample").onlyWritten(), see("rule"),
		}, rows)
		chosen.onlyWritten()
	}
	c["change"+suffix] = oneOf(slices.Concat(rows, []*row{chosen}, layerChanges(once))...)
}

func (c categories) combatRules(once bool) {
	pick := tense(once)
	turn, zug, tour := pick("", " this turn"), pick("", "in diesem Zug "), pick("", " ce tour-ci")
	combat, kampf, chaque := pick("each combat", "this turn"), pick("in jedem Kampf", "in diesem Zug"), pick("à chaque combat", "ce tour-ci")
	kann, peut := "[#kann|können] "+zug, "ne peu[#t|vent] "
	blocked := peut + "pas être bloqué[@|e|s|es]"
	c["rule"+pick("", "Once")] = oneOf(
		say(ab.Cant{Deeds: ab.Attacks}, "can't attack"+turn, kann+"nicht angreifen", peut+"pas attaquer"+tour),
		say(ab.Cant{Deeds: ab.Blocks}, "can't block"+turn, kann+"nicht blocken", peut+"pas bloquer"+tour),
		say(ab.Cant{Deeds: ab.Attacks | ab.Blocks}, "can't attack or block"+turn, kann+"nicht angreifen oder blocken", peut+"ni attaquer ni bloquer"+tour),
		say(ab.Cant{Deeds: ab.AttacksAlone}, "can't attack alone"+turn, kann+"nicht alleine angreifen", peut+"pas attaquer seul[@|e|s|es]"+tour),
		say(ab.Cant{Deeds: ab.BeBlocked}, "can't be blocked"+turn, kann+"nicht geblockt werden", blocked+tour),
		say(ab.Cant{Deeds: ab.BeBlocked}, "can't be blocked by <By/permanent:nom,pl,or>"+turn,
			kann+"von <By:dat,pl> nicht geblockt werden", blocked+" par <By:dat,pl,le>"+tour),
		say(ab.Must{Deeds: ab.Attacks}, "attack[#s|] "+combat+" if able", "greif[#t|en] "+kampf+" an, falls möglich,", "attaque[#|nt] "+chaque+" si possible"),
		say(ab.Must{Deeds: ab.Blocks}, "block[#s|] "+combat+" if able", "block[#t|en] "+kampf+", falls möglich,", "bloque[#|nt] "+chaque+" si possible"),
		say(lure, "must be blocked by all creatures able to do so"+turn,
			"[#muss|müssen] "+zug+"von allen Kreaturen geblockt werden, die das können,",
			"doi[#t|vent] être bloqué[@|e|s|es] par toutes les créatures qui le peuvent"+tour).onlyWritten(),
	)
	rules := c["rule"+pick("", "Once")]
	rules.rows = slices.Concat(rules.rows, bentRules(once), blockRules(once))
}

// runs pairs a Become with the size that follows it, and one "for each" with the next.
func runs(all changes) ([]changes, bool) {
	isPer := func(c ab.Change) bool {
		boost, _ := c.(ab.Boost)
		times, _ := boost.Power.(ab.Times)
		return times.N > 0
	}
	var grouped []changes
	for len(all) > 0 {
		n := 1
		if len(all) > 1 {
			if _, becomes := shapeOfChanges(all[:2]); becomes || isPer(all[0]) && isPer(all[1]) {
				n = 2
			}
		}
		if _, becomes := shapeOfChanges(all[:min(3, len(all))]); becomes {
			n = min(3, len(all))
		}
		grouped, all = append(grouped, all[:n]), all[n:]
	}
	return grouped, true
}

var trample = &ab.Keyword{Name: "trample"}

type trampler struct{ All, Others abilities }

func splitTrample(g ab.Gain) (trampler, bool) {
	others := slices.DeleteFunc(slices.Clone(g.Abilities), func(a ab.Ability) bool { return ab.InWords.Same(a, trample) })
	return trampler{g.Abilities, others}, len(others) < len(g.Abilities)
}

func (t trampler) gain() (ab.Gain, bool) { return ab.Gain{Abilities: t.All}, true }

// lasting holds changes that last "until end of turn" and then combat rules, which hold "this turn".
type lasting struct{ Changes, Rules changes }

func splitRules(all changes) (lasting, bool) {
	var l lasting
	for _, change := range all {
		switch change.(type) {
		case ab.Cant, ab.Must, ab.Exception, ab.Blockers, ab.MustBlock, ab.Untargetable, ab.Overlooked, ab.Spares, ab.BlocksMore:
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
		b, ok := all[0].(*ab.Become)
		if !ok || b.Keeps != before {
			return nil, false
		}
		flipped := *b
		flipped.Keeps = !before
		return append(changes{&flipped}, all[1:]...), true
	}
}

package grammar

import (
	"strings"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// verbRows are the orders that take any objects. Each is said of other players too: see conjugate.
func verbRows() categories {
	to := func(into ab.Zone, how ab.Manner, en string) *row { return english(&ab.Do{Into: into, How: how}, en) }
	do := func(verb ab.Verb, en string) *row { return english(order(verb, 0), en) }
	how := func(m ab.Manner, en string) *row { return english(&ab.Do{How: m}, en) }
	const owners = "[#its owner's|their owners'|their owner's] "
	const hand, library = "hand[#|s]", "librar[#y|ies]"
	fromGraveyard := func(verb ab.Verb, how ab.Manner) *ab.Do {
		return &ab.Do{Verb: verb, Who: you, What: this, From: ab.Graveyard, How: how}
	}
	discarded := func(what ab.Set) *ab.Do { return &ab.Do{Verb: ab.Discard, Who: you, What: what} }
	const newTargets = "choose [?a new target|new targets] for [?that|the] copy"
	return categories{
		"ownersZone": oneOf(how(ab.YourZone, "your"), how(ab.TheirZone, "their"), how(0, strings.TrimSpace(owners)), also(&ab.Do{How: ab.TheirZone}, "that player's")),
		"libraryEnd": oneOf(
			to(ab.Library, ab.OnTop, "on top of <./ownersZone> "+library), to(ab.Library, 0, "on the bottom of <./ownersZone> "+library),
			also(&ab.Do{Into: ab.Library, How: ab.OnTop | ab.YourZone}, "back on top of your library"),
			to(ab.Library, ab.OnTop|ab.PutBack, "back[? on top|]"), also(&ab.Do{Into: ab.Library, How: ab.OnTop}, "on top[? of that library|]"),
			also(&ab.Do{Into: ab.Library}, "on the bottom[? of that library|]"),
		),
		"riders": oneOf(
			english(&ab.Do{How: ab.EntersTapped | ab.EntersAttacking}, "tapped and attacking"),
			how(ab.EntersTapped, "tapped <./controlRider>"), how(ab.EntersTapped, "tapped"), see("controlRider"),
		),
		"controlRider": oneOf(
			see("underControl"), english(&ab.Do{}, "attached to <To/single>"), see("counterRider"),
			english(&ab.Do{}, "<./underControl> with <N/count> <Counter/counterKind> counter[N#|s] on [#it|them]"),
			english(&ab.Do{}, "<./underControl> attached to <To/single>"),
		),
		"counterRider": oneOf(english(&ab.Do{}, "with <N/count> [?additional |]<Counter/counterKind> counter[N#|s] on [#it|them]")),
		"underControl": oneOf(
			how(ab.UnderYou, "under your control"), how(ab.UnderOwner, "under "+owners+"control"), how(ab.TheirZone, "under their control"),
			also(&ab.Do{How: ab.UnderOwner}, "under [?his|her] owner's control"),
		),
		"destination": oneOf(
			to(ab.Hand, 0, "[returns?to|into] <./ownersZone> "+hand), to(ab.Graveyard, 0, "[returns?to|into] <./ownersZone> graveyard[#|s]"),
			to(ab.Battlefield, 0, "[returns?to|onto] the battlefield"), to(ab.Battlefield, 0, "[returns?to|onto] the battlefield <./riders>"),
			how(ab.InAnyOrder, "<./libraryEnd> in any order"), how(ab.InRandomOrder, "<./libraryEnd> in a random order"), see("libraryEnd"),
			to(ab.Library, ab.OnTop, "into <./ownersZone> library <N/ordinal> from the top"),
			to(ab.Library, ab.TopOrBottom, "on [own?their choice of |your choice of |]the top or bottom of <./ownersZone> library"),
		),
		"freeOrder": oneOf(
			english(fromGraveyard(ab.Move, ab.Returns), "return [?~|this card] from your graveyard <./destination:returns>"),
			english(fromGraveyard(ab.Move, 0), "put [?~|this card] from your graveyard <./destination>"),
			english(&ab.Do{Verb: ab.Exile, Who: you, What: pronoun(ab.ThatCard), From: ab.Graveyard}, "exile that card from [own?their|your] graveyard"),
			english(fromGraveyard(ab.Exile, 0), "exile [?~|this card] from your graveyard"),
			english(order(ab.Move, ab.Returns), "return <What/things:acc> <./destination:returns,=What>"),
			also(order(ab.Move, ab.Returns), "return <./destination> <What/things>"),
			english(move(ab.Library, ab.ShuffledIn), "shuffle <What/cardsOrThings:acc> into <./ownersZone:=What> "+"librar[What#y|ies]"),
			english(order(ab.Move, 0), "put <What/things:acc> <./destination:=What>"),
			do(ab.Exile, "exile <What/cardsOrThings:acc>"),
			english(order(ab.Exile, ab.UntilThisLeaves), "exile <What/things:acc> until [?~|this permanent] leaves the battlefield"),
			also(order(ab.Exile, ab.UntilThisLeaves), "exile <What/things> until <./leavingSelf> leaves the battlefield"),
			english(&ab.Do{Verb: ab.Exile, Who: you, What: ab.TopUntil{}}, "exile cards from the top of [own?their|your] library until [own?they|you] exile a <What.Of/card>"),
			english(&ab.Do{Verb: ab.Reveal, Who: you, What: ab.TopUntil{}}, "reveal cards from the top of [own?their|your] library until [own?they|you] reveal a <What.Of/card>"),
			do(ab.Sacrifice, "sacrifice <What/permanents:acc>"),
			say(&ab.Do{Verb: ab.Sacrifice, Who: you, What: &ab.Pick{}}, "sacrifice a <What.Of/permanent> for each <What.N/per>",
				"<verb:opfere,opfern> für <What.N> <What.Of:acc,ein>", "<verb:sacrifiez,sacrifier> <What.Of:acc,un> pour <What.N>").orElse(),
			say(&ab.Do{Verb: ab.Tap, Who: you, What: &ab.Pick{}}, "tap a <What.Of/ownedPermanent> for each <What.N/per>",
				"<verb:tappe,tappen> für <What.N> <What.Of:acc,ein>", "<verb:engagez,engager> <What.Of:acc,un> pour <What.N>").orElse(),
			english(discarded(anyCards), "discard <What.N/cards>"),
			english(discarded(&ab.Pick{Of: anyCards.Of, Random: true}), "discard <What.N/cards> at random"),
			also(discarded(theirHand), "discard all the cards in [own?their|your] hand"),
			english(discarded(ab.All{}), "discard all <What.Of/inActorsHand:pl>"),
			english(&ab.Do{How: ab.NewTargets}, "<./copying>. You may "+newTargets),
			also(&ab.Do{How: ab.NewTargets}, "<./copying>[?,|] and [?you |]may "+newTargets),
			do(ab.ChangeTarget, "change a target of <What/stackObject> to <To/self>"),
			also(order(ab.Destroy, ab.NoRegeneration), "destroy <What/object>. [?The creature|That creature|Creatures destroyed this way|A creature destroyed this way] can't be regenerated"),
			do(ab.Discard, "discard <What/cardsOrThings:acc>"),
			do(ab.Reveal, "reveal <What/cardsOrThings:acc>"), do(ab.Look, "look at <What/cardsOrThings:acc>"),
			do(ab.Choose, "choose <What/things:acc>"), do(ab.Choose, "choose <What/chosenPlayer>"),
			do(ab.Search, "search [own?their|your] library for <What/picked:acc>"),
			do(ab.Search, "search <To/otherController>'s library for <What/picked:acc>"),
			do(ab.Shuffle, "shuffle[? their library|]"), also(order(ab.Shuffle, 0), "shuffle your library"),
			do(ab.GainLife, "gain <N/life>").where(never), do(ab.LoseLife, "lose <N/life>").where(never),
			do(ab.Attach, "attach <What/permanents:acc> to <To/permanents:acc>"),
			do(ab.TapOrUntap, "tap or untap <What/permanents:acc>"), do(ab.LeaveCombat, "remove <What/permanents:acc> from combat"),
			do(ab.Exchange, "exchange control of <What/permanents:acc>"),
			do(ab.Surveil, "surveil <N/number>"), do(ab.Clash, "clash with an opponent"), do(ab.FlipCoin, "flip a coin"),
			do(ab.Populate, "populate"), do(ab.Learn, "learn"), do(ab.Win, "win the game").where(never), do(ab.Lose, "lose the game").where(never),
			english(&ab.Do{Verb: ab.CounterSpell, Who: you, Into: ab.InExile},
				"counter <What/stackObject>. If that spell is countered this way, exile it instead of putting it into its owner's graveyard"),
			english(order(ab.CounterSpell, 0), "counter <What/stackObject>. If that spell is countered this way, put it <./destination> instead of into that player's graveyard"),
			english(order(ab.AddCounters, ab.ByKeyword), "support <./supported>"),
			english(order(ab.AddCounters, ab.Divided), "distribute <./someCounters> among <What/targets>"),
		),
		"supported":    via(splitSupport, joinSupport, see("numberWord").onlyRead(), see("n")),
		"leavingSelf":  via(func(*ab.Do) (ab.This, bool) { return this, false }, func(ab.This) (*ab.Do, bool) { return &ab.Do{}, true }, see("self")),
		"inActorsHand": oneOf(english(&ab.Filter{Zone: ab.Hand, Whose: ab.Actor{}}, "<./card>")),
		"chosenPlayer": oneOf(english(&ab.Target{}, "<Of/targetNoun>")),
		"order":        oneOf(free("freeOrder"), free("makingOrder"), free("lastingOrder")),

		// objectDeed is what a sentence can say that a permanent or a spell does.
		"objectDeed": oneOf(
			english(&ab.Do{Verb: ab.Damage, How: ab.Divided}, "deal[#s|] <N/damageDone> divided as you choose among <To/struck:divided>"),
			english(&ab.Do{Verb: ab.Damage, How: ab.Divided | ab.AmountFirst}, "deal[#s|] damage equal to <N/quantity> divided as you choose among <To/struck:divided>"),
			english(&ab.Do{Verb: ab.Damage, To: pronoun(ab.Itself), N: stat(ab.Power, pronoun(ab.Unspoken))}, "deal[#s|] damage to itself equal to its power"),
			english(&ab.Do{Verb: ab.Damage, N: stat(ab.Power, pronoun(ab.Unspoken))}, "deal[#s|] damage equal to its power to <To/recipient:acc>"),
			english(&ab.Do{Verb: ab.Damage, How: ab.AmountFirst}, "deal[#s|] damage equal to <N/quantity> to <To/recipient:acc>").orElse(),
			english(&ab.Do{Verb: ab.Damage}, "deal[#s|] <N/damageDone> to <To/recipient:acc>"),
			english(&ab.Do{Verb: ab.Damage}, "deal[#s|] damage to <To/recipient:acc> equal to <N/quantity>"),
			english(&ab.Do{Verb: ab.Damage, N: ab.Times{}}, "deal[#s|] <N.N/positive> damage to <To/recipient:acc> for each <N.Of/per>"),
			english(&ab.Do{Verb: ab.Damage, To: pronoun(ab.Itself)}, "deal[#s|] <N/damageDone> to itself"),
			english(&ab.Do{Verb: ab.Fight}, "fight[#s|] <To/permanents:acc>"), english(&ab.Do{Verb: ab.Fight}, "fight each other"),
			english(&ab.Do{Verb: ab.Explore}, "explore[#s|]"),
			english(&ab.Do{Verb: ab.Connive, N: one}, "connive[#s|]"), english(&ab.Do{Verb: ab.Connive}, "connive[#s|] <N/number>"),
			english(&ab.Do{Verb: ab.Endure}, "endure[#s|] <N/number>"),
		),
		"damageDone": oneOf(english(nil, "<./number> damage"), english(thatMany, "that much damage"), english(nil, "<./scaled:mass> damage")),
		"doer":       oneOf(see("namedOne"), see("targets"), english(ab.Union{nil, nil}, "<0/thing> and <1/thing><pl>")),
		"statement": oneOf(
			english(&ab.Do{Verb: ab.Damage, N: stat(ab.Power, ab.Subject{})}, "<Who/every> deals damage equal to its power to <To/single:acc>").orElse(),
			english(&ab.Do{Verb: ab.Damage, N: stat(ab.Power, ab.Subject{})}, "<Who/doer> each deal damage equal to their power to <To/recipient:acc>").orElse(),
			english(&ab.Do{Verb: ab.Damage, N: stat(ab.Power, ab.Subject{}), To: ab.Subject{}}, "<Who/every> deals damage to itself equal to its power").orElse(),
			english(&ab.Do{}, "<Who/doer:nom> [?also |]<./objectDeed:=Who>").orElse(),
			english(&ab.Do{}, "<Who/thirdParty:nom> <./thirdPerson:own>").orElse(),
			also(nil, "you [?also |]<./order>").orElse(),
			do(ab.Win, "you win the game").onlyWritten(), do(ab.Lose, "you lose the game").onlyWritten(),
			english(&ab.Do{Verb: ab.SetLife}, "<Who/libraryOwner> life total becomes <N/amount>").orElse(),
			free("lastingStatement"),
		),
		"plainEvent": oneOf(
			english(&ab.Do{Verb: ab.Feat, Feat: ab.Explores}, "<What/triggering:nom> explores"),
			english(&ab.Do{Verb: ab.Feat, Feat: ab.Connives}, "<What/triggering:nom> connives"),
		),
		"thirdParty": via(isNotYou, isNotYou, see("player")),
		"bareVerb":   oneOf(),
	}
}

// never keeps an order from being written, but not from being conjugated.
func never(Self, ab.Part) bool { return false }

func isNotYou(who ab.Set) (ab.Set, bool) { return who, who != ab.Set(you) }

// joinSupport is 701.41a. A spell is no creature, so "other" does no harm there.
func joinSupport(n ab.Amount) (*ab.Do, bool) {
	others := &ab.Filter{Noun: ab.Permanent, Types: card.Creature, Other: true}
	return &ab.Do{N: one, Counter: ab.PlusOne, What: &ab.Target{Of: others, N: n, UpTo: true}}, true
}

func splitSupport(d *ab.Do) (ab.Amount, bool) {
	t, ok := d.What.(*ab.Target)
	if !ok {
		return nil, false
	}
	return t.N, true
}

// conjugate says each order of other players: with an ending in thirdPerson, and without in bareVerb. It leaves out
// those that speak of "you", or do more than one thing.
func (all categories) conjugate(orders string, general bool) {
	for _, r := range all[orders].rows {
		en := r.text[English]
		d, _ := r.fixed.(*ab.Do)
		verb, tail, _ := strings.Cut(en, " ")
		if i := strings.IndexAny(verb, "[<"); i > 0 {
			verb, tail = en[:i], en[i:]
		} else if tail != "" {
			tail = " " + tail
		}
		switch {
		case r.fixed == nil && strings.HasPrefix(en, "<./") && strings.Count(en, "<") == 1:
			all.conjugate(strings.Trim(en, "<./>"), general || r.general)
		case d == nil || d.Who != ab.Set(you) || r.writeOnly || en[0] == '<' || en[0] == '[' || strings.Contains(en, ". "),
			strings.Contains(en, "you") && !strings.Contains(en, "[own?"), d.Verb == ab.AddMana, d.Verb == ab.Copy, d.Verb == ab.ChangeTarget, d.Verb == ab.Feat:
		default:
			unspoken := *d
			unspoken.Who = nil
			ending := "s"
			if strings.HasSuffix(verb, "ch") || strings.HasSuffix(verb, "sh") || strings.HasSuffix(verb, "ss") {
				ending = "es"
			} else if verb == "scry" {
				verb, ending = "scr", "ies"
			}
			for name, text := range map[string]string{"thirdPerson": verb + ending + tail, "bareVerb": en} {
				made := english(&unspoken, text)
				made.readOnly, made.general, made.from = r.readOnly, general || r.general, r
				all[name].rows = append(all[name].rows, made)
			}
		}
	}
}

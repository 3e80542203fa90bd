package cardtext

import (
	"reflect"
	"slices"

	"example.com/inresponse/engine/card"
)

// selfNoun is the noun after "this" when an ability speaks of the object that has it.
type selfNoun uint8

const (
	selfPermanent selfNoun = iota + 1
	// selfBestow is a creature where only a creature makes sense, and otherwise a permanent.
	selfBestow
	selfCreature
	selfArtifact
	selfEnchantment
	selfLand
	selfAura
	selfEquipment
	selfToken
	selfSpell
)

func scopeOf(c *card.Card) scope {
	if c == nil {
		return scope{self: selfBestow}
	}
	s := scope{self: selfPermanent, named: c.Types.Has(card.Legendary)}
	_, bestow := card.Find[card.Bestow](c.Abilities)
	switch {
	case c.Token:
		s.self = selfToken
	case bestow:
		s.self = selfBestow
	case c.Types.Has(card.Creature):
		s.self = selfCreature
	case slices.Contains(c.Subtypes, card.Aura):
		s.self = selfAura
	case slices.Contains(c.Subtypes, card.Equipment):
		s.self = selfEquipment
	case c.Types.Has(card.Land):
		s.self = selfLand
	case c.Types.Has(card.Artifact):
		s.self = selfArtifact
	case c.Types.Has(card.Enchantment):
		s.self = selfEnchantment
	case c.Types.Has(card.Instant | card.Sorcery):
		s.self = selfSpell
	}
	return s
}

// selfPhrases write the object's noun, or in English a legend's name. Reading sees only the ~ that modernize
// leaves of either.
func selfPhrases(noun selfNoun, en, de, fr string) []*phrase {
	return []*phrase{
		say(this, selfPath, de, fr).onlyWritten().where(context(func(s scope) bool { return s.self == noun && s.named })),
		say(this, en, de, fr).onlyWritten().where(context(func(s scope) bool { return s.self == noun })),
	}
}

func ref(kind card.RefKind) card.Ref { return card.Ref{Kind: kind} }

var (
	it  = ref(card.It)
	you = ref(card.You)
)

func targetOf(family string) *phrase {
	return say(ref(card.Target), "target <Filter/"+family+">", "<Filter:ein,target>", "<Filter:un,target>")
}

// refPhrases are the objects and players that an ability names, and what it counts and asks about them.
func refPhrases() categories {
	const creatureDe, creatureFr = "<f:dies>Kreatur", "<f:ce>créature"
	const permanentDe, permanentFr = "<f:dies,+bleibend()>Karte", "<m:ce>permanent"
	each := ref(card.Each)
	pronoun := alike(it, "<it><pronoun>")
	return categories{
		"self": oneOf(slices.Concat(
			selfPhrases(selfPermanent, "this permanent", permanentDe, permanentFr),
			selfPhrases(selfBestow, "this permanent", permanentDe, permanentFr),
			selfPhrases(selfCreature, "this creature", creatureDe, creatureFr),
			selfPhrases(selfArtifact, "this artifact", "<n:dies>Artefakt<s>", "<m:ce>artefact"),
			selfPhrases(selfEnchantment, "this enchantment", "<f:dies>Verzauberung", "<m:ce>enchantement"),
			selfPhrases(selfLand, "this land", "<n:dies>Land<s>", "<m:ce>terrain"),
			selfPhrases(selfAura, "this Aura", "<f:dies>Aura", "<f:ce>aura"),
			selfPhrases(selfEquipment, "this Equipment", "<f:dies>Ausrüstung", "<m:ce>équipement"),
			selfPhrases(selfToken, "this token", "<m:dies>Spielstein<s>", "<m:ce>jeton"),
			[]*phrase{say(this, selfPath, "<m>"+selfPath, "<m>"+selfPath)},
		)...),
		"creatureSelf": oneOf(append(selfPhrases(selfBestow, "this creature", creatureDe, creatureFr), see("self"))...),
		"host": oneOf(
			say(ref(card.Enchanted), "enchanted creature", "<f:der,+verzaubert()>Kreatur", "<f:le>créature enchantée"),
			say(ref(card.EnchantedPermanent), "enchanted permanent", "<f:der,+verzaubert(),+bleibend()>Karte", "<m:le>permanent enchanté"),
			say(ref(card.Equipped), "equipped creature", "<f:der,+ausgerüstet()>Kreatur", "<f:le>créature équipée"),
		),
		"both": oneOf(say(ref(card.ThisAndEnchanted), "<~/creatureSelf> and enchanted creature<pl>",
			"<~> und <f:der,+verzaubert()>Kreatur<pl>", "<~> et <f:le>créature enchantée<pl>")),
		"eitherOne": oneOf(say(ref(card.ThisAndEnchanted), "<~/creatureSelf> or enchanted creature",
			"<~> oder <f:der,+verzaubert()>Kreatur", "<~> ou <f:le>créature enchantée")),

		"every": oneOf(say(each, "each <Filter/permanent>", "<Filter:jed>", "<Filter:chaque>")),
		"all":   oneOf(say(each, "all <Filter/permanent:pl>", "<Filter:pl,all>", "<Filter:pl,tout>")),
		"some":  oneOf(say(each, "<Filter/permanent:pl>", "<Filter:pl>", "<Filter:pl,le>")),

		// single is one permanent that an instruction acts on, and object any number of them.
		"single": oneOf(see("self"), see("host"), targetOf("permanent"), pronoun, also(it, "that [?creature|permanent]")),
		"object": oneOf(
			see("single"), see("both"), see("all"), see("every"),
			say(ref(card.AnyNumberOfTargets), "any number of target <Filter/permanent:pl>",
				"<Filter:pl,+beliebig viel(),target>", "n'importe quel nombre de <Filter:pl,target>"),
		),
		"eachObject": oneOf(see("every"), see("object")),
		"thatObject": oneOf(
			say(it, "that creature", "<f:jen>Kreatur", creatureFr).where(context(afterTargetCreature)),
			see("object"),
		),
		// group is the subject of a static ability, and subject that of an instruction.
		"group": oneOf(
			see("creatureSelf"), see("host"),
			wrap("<./both> each", "<.>", "<.>"), see("both"),
			see("some").where(value(func(r card.Ref) bool { return r.Filter.Whose != card.Anyones || r.Filter.Qualities != 0 })),
			see("all"), see("every"),
		),
		"entering":    oneOf(see("self"), see("some"), see("all")),
		"subject":     oneOf(see("group"), see("object")),
		"blocked":     oneOf(see("eitherOne"), see("creatureSelf"), see("host"), see("some")),
		"blockedOnce": oneOf(see("blocked"), see("single")),
		"triggering": oneOf(
			see("self"), see("host"), see("eitherOne"),
			say(ref(card.ThisOrAnother), "<~/creatureSelf> or a other <Filter/permanent>",
				"<~> oder <Filter:ein,+ander()>", "<~> ou <Filter:un,+autre()>"),
			say(each, "a <Filter/permanent>", "<Filter:ein>", "<Filter:un>"),
		),
		"triggeringCreature": oneOf(see("creatureSelf"), see("triggering")),
		"fromGraveyard":      oneOf(targetOf("yourBuried")),
		"stackObject": oneOf(
			targetOf("onStack"),
			say(it, "that spell or ability", "<m:jen>Zauberspruch<s> oder <f:jen>Fähigkeit", "<m:ce>sort ou <f:ce>capacité").
				where(context(func(s scope) bool { return s.trigger.On == card.BecomesOpponentsTarget })),
			say(it, "that spell", "<m:jen>Zauberspruch<s>", "<m:ce>sort"),
			also(it, "it"),
		),

		"player": oneOf(
			say(you, "<you>you", "<you><pronoun>", "<you>vous"),
			say(ref(card.EachOpponent), "each opponent", "<m:jed>Gegner", "<m:chaque>adversaire"),
			say(ref(card.DefendingPlayer), "defending player", "<m:der,+verteidigend()>Spieler", "<m:le>joueur défenseur"),
			say(ref(card.ThatPlayer), "that player", "<m:jen>Spieler", "<m:ce>joueur"),
			say(ref(card.ItsController), "its controller", "<m:sein>Beherrscher", "<m>son contrôleur"),
			say(ref(card.TargetPlayer), "target player", "<m:ein>Spieler deiner Wahl", "<m:un>joueur ciblé"),
			say(ref(card.TargetOpponent), "target opponent", "<m:ein>Gegner deiner Wahl", "<m:un>adversaire ciblé"),
		),
		"recipient": oneOf(
			say(ref(card.AnyTarget), "any target", "<n:ein>Ziel deiner Wahl", "<f:quel>cible"),
			see("eachObject"), see("player"),
		),
		"anyRef": oneOf(see("recipient"), see("triggering"), targetOf("anyNoun"),
			say(each, "each <Filter/anyNoun>", "<Filter:jed>", "<Filter:chaque>")),

		// per follows "for each". A quantity follows "equal to", and German gives it the case asked for.
		"per": oneOf(
			say(card.Count{}, "<Of/counted:nom>", "<Of:acc,jed>", "<Of:nom,chaque>"),
			say(card.CountersOnThis{}, "+1/+1 counter on <~/self:acc>", "jede +1/+1-Marke auf <~:dat>", "chaque marqueur +1/+1 sur <~:dat>"),
		),
		"tally": oneOf(
			say(card.Count{}, "the number of <Of/counted:nom,pl>", "<f:der>Anzahl an <Of:dat,pl>", "le nombre de <Of:nom,pl>"),
			say(card.CountersOnThis{}, "the number of +1/+1 counters on <~/self:acc>",
				"<f:der>Anzahl an +1/+1-Marken auf <~:dat>", "le nombre de marqueurs +1/+1 sur <~:dat>"),
		),
		"quantity": oneOf(
			see("tally"),
			say(card.ItsPower{}, "its power", "<f:sein>Stärke", "sa force"),
			say(card.ItsManaValue{}, "its mana value", "<m:sein>Manabetrag<s>", "sa valeur de mana"),
		),

		// German puts the verb of a condition last.
		"selfCondition": oneOf(
			say(card.ThisIs{}, "<~/self:nom> is a <What/permanent:nom>", "<~:nom> <What:nom,ein> ist", "<~:nom> est <What:nom,un>"),
			say(card.ThisUntapped{}, "<~/self:nom> is untapped", "<~:nom> ungetappt ist", "<~:nom> est dégagé[~@|e|s|es]"),
		),
		"condition": oneOf(
			see("selfCondition"),
			say(card.YouControl{}, "you control a <What/permanent:nom>", "du <What:acc,ein> kontrollierst", "vous contrôlez <What:acc,un>"),
		),
	}
}

func afterTargetCreature(s scope) bool {
	r, _ := reflect.TypeAssert[card.Ref](s.antecedent.value)
	return r.Kind == card.Target && r.Filter.Types.Has(card.Creature)
}

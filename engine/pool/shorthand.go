package pool

import "example.com/inresponse/engine/card"

// Shorthand for what many cards share.

type (
	abilities = []card.Ability
	effects   = []card.Effect
	changes   = []card.Change
	subtypes  = []card.Subtype
)

var (
	this             = card.Ref{Kind: card.This}
	it               = card.Ref{Kind: card.It}
	you              = card.Ref{Kind: card.You}
	enchanted        = card.Ref{Kind: card.Enchanted}
	equipped         = card.Ref{Kind: card.Equipped}
	thisAndEnchanted = card.Ref{Kind: card.ThisAndEnchanted}
	anyTarget        = card.Ref{Kind: card.AnyTarget}
	targetPlayer     = card.Ref{Kind: card.TargetPlayer}

	creature     = card.Filter{Types: card.Creature}
	yourCreature = card.Filter{Types: card.Creature, Whose: card.Yours}
	artifact     = card.Filter{Types: card.Artifact}
	aura         = card.Filter{Subtypes: subtypes{card.Aura}}
	yourAura     = card.Filter{Subtypes: subtypes{card.Aura}, Whose: card.Yours}
	yourLand     = card.Filter{Types: card.Land, Whose: card.Yours}
	anySpell     = card.Filter{Noun: card.Spells}
)

func mana(symbols string) *card.Mana {
	m, err := card.ParseMana(symbols)
	if err != nil {
		panic(err)
	}
	return &m
}

// written is read only once a game or a page needs the card, so it costs nothing at the start.
func written(text string) card.Written { return card.Written{Text: text} }

func pay(symbols string) card.Cost { return card.Cost{Mana: *mana(symbols)} }

func payAndTap(symbols string) card.Cost { return card.Cost{Mana: *mana(symbols), Tap: true} }

func target(f card.Filter) card.Ref { return card.Ref{Kind: card.Target, Filter: f} }

func each(f card.Filter) card.Ref { return card.Ref{Kind: card.Each, Filter: f} }

func thisOrAnother(f card.Filter) card.Ref { return card.Ref{Kind: card.ThisOrAnother, Filter: f} }

func bestow(symbols string) card.Bestow { return card.Bestow{Cost: pay(symbols)} }

func spell(do ...card.Effect) card.Spell { return card.Spell{Effects: do} }

func static(who card.Ref, c ...card.Change) card.Static { return card.Static{Who: who, Changes: c} }

func when(who card.Ref, on card.Occasion, do ...card.Effect) card.Triggered {
	return card.Triggered{When: card.Trigger{On: on, Who: who}, Effects: do}
}

func at(step card.Occasion, do ...card.Effect) card.Triggered { return when(card.Ref{}, step, do...) }

func worded(word card.AbilityWord, t card.Triggered) card.Triggered {
	t.Word = word
	return t
}

func activated(cost card.Cost, do ...card.Effect) card.Activated {
	return card.Activated{Cost: cost, Effects: do}
}

func tapFor(symbols string) card.Activated {
	return activated(card.Cost{Tap: true}, card.AddMana{Mana: *mana(symbols)})
}

func gets(power, toughness int) card.Boost {
	return card.Boost{Power: card.N(power), Toughness: card.N(toughness)}
}

func base(power, toughness int) card.BaseSize {
	return card.BaseSize{Power: card.N(power), Toughness: card.N(toughness)}
}

func has(a ...card.Ability) card.Gain { return card.Gain{Abilities: a} }

func thisTurn(what card.Ref, c ...card.Change) card.Modify {
	return card.Modify{What: what, Changes: c}
}

func draw(n int) card.Draw { return card.Draw{Who: you, Count: card.N(n)} }

func damage(n int, to card.Ref) card.Damage { return card.Damage{Amount: card.N(n), To: to} }

func counterOn(what card.Ref) card.PutCounters { return card.PutCounters{Count: card.N(1), On: what} }

// selfOrHost boosts the permanent, or the creature that it enchants if it is an Aura.
func selfOrHost(boost card.Boost) card.Instead {
	return card.Instead{Do: thisTurn(this, boost), If: card.ThisIs{What: aura}, Then: thisTurn(enchanted, boost)}
}

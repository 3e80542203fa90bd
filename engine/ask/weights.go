package ask

import (
	"slices"

	"example.com/inresponse/engine"
)

// Weights say how much a reader learns from an effect. They are on the scale of costs.
const (
	// trace only shows that two cards have met. faint is told where there is nothing better.
	trace     = 1
	faint     = 4
	plain     = 15
	notable   = 35
	telling   = 60
	startling = 80
)

// weights holds what it is worth that something happens only because two cards meet. A kind that is not listed, such
// as a new one, is notable.
var weights = map[engine.EventKind]int{
	engine.UnbestowedTarget: startling + 20, engine.StoppedMutating: startling + 20, engine.CopyBestowed: startling + 20,
	engine.UnbestowedHostLeft: startling, engine.UnbestowedIllegal: startling + 10, engine.UnbestowedPhasing: startling + 10,
	engine.StaysBestowed: startling, engine.EnteredPlain: startling, engine.TokenStaysAway: startling, engine.NothingToEnchant: startling,
	engine.ConditionFailed: startling, engine.GameDrawn: startling, engine.Won: startling,
	engine.Replaced: startling, engine.ExiledInstead: telling, engine.DamagePrevented: telling, engine.Indestructible: startling,
	engine.NotCountered: startling, engine.TriggeredAgain: startling, engine.Regenerated: telling, engine.PaidMana: telling, engine.NoLifeGained: telling,
	engine.CeasedToExist: telling - 10, outlived: telling - 10, allowed: telling + 5, missed: telling - 5, despite: telling + 5, persists: startling,

	engine.NotPrevented: startling, engine.SearchLimited: startling, engine.Spared: startling, engine.LifeKept: telling, engine.LifeStopsAtOne: telling,
	engine.DealsToughness: telling, engine.AssignsNothing: telling, engine.ManaMultiplied: telling,
	engine.Fizzled: telling, engine.AuraIllegal: telling, engine.AuraUnattached: telling - 10, engine.Unmerged: telling,
	engine.Triggered: telling - 10, engine.TriggerDropped: telling, engine.FoundLegal: telling, engine.Copied: telling, engine.EnteredAsCopy: telling,
	engine.Retargeted: telling, engine.PhasedOutWith: telling, engine.LegendRule: telling, engine.Deathtouched: telling - 10,
	engine.Improvised: telling - 10, engine.Convoked: telling - 10, engine.EnteredTapped: telling, engine.NotAttached: telling,
	engine.Countered: telling - 10, engine.TargetIllegal: telling - 10, engine.RemovedFromCombat: notable, engine.ZeroToughness: notable + 5,
	engine.TargetsKept: telling, engine.Entered: notable - 10, engine.EnteredAttached: notable - 10, engine.LethalDamage: notable - 5,

	engine.Damaged: plain, engine.Modified: plain, engine.LifeGained: plain, engine.LifeLost: plain, engine.Drew: plain, engine.Tapped: plain,
	engine.Untapped: plain, engine.Attached: plain, engine.EffectBegan: plain, engine.EffectEnded: plain,
	engine.Revealed: plain,
	engine.Chose:    plain, engine.Did: plain, engine.PhasedIn: plain, engine.PaidLife: plain, engine.Milled: plain,
	engine.ZeroLoyalty: notable, engine.Unattached: plain, engine.NoBlockerLeft: plain,

	engine.AttacksNothing: faint, engine.ManaAdded: faint, engine.NoEffect: faint, engine.AlreadyTapped: faint, engine.AlreadyUntapped: faint, engine.AlreadyAttached: faint,

	engine.SpellCast: 0, engine.AbilityUsed: 0, engine.LandPlayed: 0, engine.CostLocked: 0, engine.Blocked: 0, engine.LostByLife: 0,

	isOfType: telling - 5, isAbleTo: notable - 10, isOfSize: notable - 5, isIn: plain, isWith: notable, hasCounters: notable,
}

func weightOf(kind engine.EventKind) int {
	if weight, listed := weights[kind]; listed {
		return weight
	}
	return notable
}

// deaths are the ways in which a permanent is lost.
var deaths = []engine.EventKind{engine.Destroyed, engine.LethalDamage, engine.Deathtouched, engine.ZeroToughness, engine.Sacrificed}

var removals = slices.Concat(deaths, []engine.EventKind{engine.Exiled, engine.ReturnedToHand, engine.Moved, engine.RemovedFromCombat})

// doings are the events in which a card's own text or type is at work.
var doings = []engine.EventKind{
	engine.SpellCast, engine.AbilityUsed, engine.LandPlayed, engine.Entered, engine.EnteredAttached, engine.Triggered, engine.NotCast,
	engine.NothingToEnchant, engine.ExiledInstead,
}

package keyword

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// Station is asked for by name.
const Station = "station"

func station(*ab.Keyword) abilities {
	crew := giving(ab.Tap, &ab.Filter{Noun: ab.Permanent, Whose: you, Types: card.Creature, Other: true})
	return abilities{&ab.Activated{Cost: ab.Cost{Actions: []*ab.Do{crew}}, Do: follow(Station), AsSorcery: true}}
}

func onOwnLine(row Row) Row {
	row.OwnLine = true
	return row
}

// ofCounters are the keywords that count with counters, and crew.
var ofCounters = []Row{
	{Name: Station, German: "Station", French: "poste", Rule: "702.184a", On: AnyCard, OwnLine: true, Builds: station},
	onOwnLine(means("level up", "Stufe aufsteigen", "montée de niveau", "702.87a", Cost,
		"[cost]: Put a level counter on this permanent. Activate only as a sorcery.")),
	means("crew", "Bemannen", "pilotage", "702.122a", Number,
		"Tap any number of other untapped creatures you control with total power [N] or greater: This permanent becomes an artifact creature until end of turn."),
	means("fading", "Verblassen", "évanescence", "702.32a", Number, "This permanent enters with [N] fade counters on it.\n"+
		"At the beginning of your upkeep, remove a fade counter from this permanent. If there are no fade counters on this permanent, sacrifice this permanent instead."),
	means("graft", "Pfropfen", "greffe", "702.58a", Number, "This permanent enters with [N] +1/+1 counters on it.\n"+
		"Whenever another creature enters, if this permanent has a +1/+1 counter on it, you may move a +1/+1 counter from this permanent onto that creature."),
	onOwnLine(means("outlast", "Ausharren", "résilience", "702.107a", Cost, "[cost], {T}: Put a +1/+1 counter on this creature. Activate only as a sorcery.")),
	means("vanishing", "Verschwinden", "disparition", "702.63a", Number, "This permanent enters with [N] time counters on it.\n"+
		"At the beginning of your upkeep, if this permanent has a time counter on it, remove a time counter from this permanent.\n"+
		"When the last time counter is removed from this permanent, sacrifice it."),
}

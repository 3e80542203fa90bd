package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/marker"
)

// Position is a set-up. It becomes a game only through New.
type Position struct {
	Edition Edition
	Seed    uint64
	// Active is the player whose turn it is, or with decks who starts.
	Active Player
	// Phase is where play starts. The zero value is the first main phase, or with a deck the mulligans.
	Phase Phase
	Life  [2]int
	// Cards are in timestamp order, and libraries top first. The card at index i gets CardID i+1.
	Cards []Placed
	// Decks take the place of a player's Cards. Their CardIDs follow those of Cards, A's first.
	Decks [2][]*card.Card
	// Others are the players C and D, if they play.
	Others []Other
	// Counters are those of each player.
	Counters [maxPlayers][]Pile
	// Commander makes it a game of Commander (903). Its cards are not held to the rules for decks.
	Commander bool
	// Monarch is the player who is the monarch (725.1), or 0.
	Monarch ID
}

// Other is the third or fourth player of a Position.
type Other struct {
	Life int
	Deck []*card.Card
}

// SetPlayers is the reverse of Players. It needs at least two.
func (p *Position) SetPlayers(all []Other) {
	for i, player := range all[:C] {
		p.Life[i], p.Decks[i] = player.Life, player.Deck
	}
	p.Others = append([]Other(nil), all[C:]...)
}

// Players returns what the position says of each player.
func (p *Position) Players() []Other {
	return append([]Other{{p.Life[A], p.Decks[A]}, {p.Life[B], p.Decks[B]}}, p.Others...)
}

// Placed is one card or token in a Position.
type Placed struct {
	Card  *card.Card
	Owner Player
	Zone  Zone
	// Filler cards have no Number until they leave the library.
	Filler bool

	Tapped, New, Token, PhasedOut, Bestowed bool
	// Transformed has its back face up.
	Transformed bool
	FaceDown    Concealment
	// Level is that of a Class. 0 means 1.
	Level uint8
	// Locked names the locked half of a Room, or with Fused both.
	Locked   Half
	Prepared bool
	// Counters are its +1/+1 counters, and OtherCounters the rest: "2 charge, 1 stun". See SetCounters. A planeswalker
	// has its printed loyalty unless that is among them.
	Damage, Counters int
	OtherCounters    string
	// Host is the CardID of what it is attached to, or 0.
	Host int
	// Enchants is the ID of the player whom it is attached to, or 0.
	Enchants ID
	// Chosen is what was chosen as it entered: a colour, a type or a name in English, or a player's letter.
	Chosen string
	// Controller is the player under whose control it entered, or 0 for its owner.
	Controller ID

	// Commander makes it its owner's commander, which has been cast from the command zone Casts times, and has dealt
	// DamageTo each player in combat.
	Commander bool
	Casts     int
	DamageTo  [maxPlayers]int
}

// New starts a game. It refuses a position that the rules cannot reach, or on which a state-based action would
// act; the refusal's Subject is then the card at fault, if one is.
func New(p Position) (*Game, *Refusal) {
	if refusal := p.check(); refusal != nil {
		return nil, refusal
	}
	m := newMeter()
	return m.play(func() (*Game, *Refusal) { return p.start(m) })
}

func (p *Position) start(m *meter) (*Game, *Refusal) {
	s := &state{ledger: &ledger{}, edition: p.Edition, random: random(p.Seed), meter: m, active: p.Active, priority: p.Active, lastID: B.ID()}
	s.isCommanderGame = p.Commander
	cards := slices.Clone(p.Cards)
	for owner, player := range p.Players() {
		s.seats = append(s.seats, seat{standing: standing{life: player.Life, hasDeck: len(player.Deck) > 0}})
		if reason, rule := wrongCounters(p.Counters[owner]); reason != "" {
			return nil, &Refusal{Reason: reason, Rule: rule, Player: Player(owner)}
		}
		for _, pile := range p.Counters[owner] {
			s.addCounters(Player(owner).thing(), ability.Counter(pile.Name), pile.N)
		}
		cards = slices.Grow(cards, len(player.Deck))
		for _, c := range player.Deck {
			cards = append(cards, Placed{Card: c, Owner: Player(owner), Zone: Library})
		}
	}
	s.pieces = make([]piece, 0, len(cards))
	numbers, defined := map[string]int32{}, map[*card.Card]*definition{}
	for _, c := range cards {
		if defined[c.Card] == nil {
			def, err := define(c.Card)
			if err != nil || c.Card == marker.Monarch || c.Card == marker.Speed {
				return nil, &Refusal{Reason: CantBePlayed, Player: c.Owner, Subject: c.mention(CardID(len(s.pieces) + 1))}
			}
			defined[c.Card], s.buried, s.held = def, s.buried|def.base.text.buried, s.held|def.base.text.holds
			for _, face := range append(slices.Clip(def.halves), def) {
				s.recalled, s.keepsTime = s.recalled|face.base.text.recalls, s.keepsTime || face.base.text.tellsTime()
			}
		}
		s.place(c, defined[c.Card], numbers)
	}
	if monarch, ok := s.player(p.Monarch); ok {
		s.enthrone(monarch)
	} else if p.Monarch != 0 {
		return nil, &Refusal{Reason: NoSuchObject, Rule: "725.1"}
	}
	if refusal := s.checkPlaced(cards); refusal != nil {
		return nil, refusal
	}
	s.revealTops()
	for t := range s.permanents() {
		if t.text.holds&standingAbility != 0 {
			s.honors(t)
		}
	}

	if len(cards) > len(p.Cards) {
		if p.Phase != Pregame {
			return nil, &Refusal{Reason: CantStartThere, Rule: "103.8"}
		}
		return recipe{from: s}.game(false, 0)
	}
	s.turn, s.phase = 1, p.Phase
	if p.Phase == Pregame {
		s.phase = FirstMain
	}
	return &Game{now: s}, nil
}

func (p *Position) check() *Refusal {
	players, cards := p.Players(), len(p.Cards)
	for _, player := range players {
		cards += len(player.Deck)
	}
	switch {
	case cards > MaxCards:
		return &Refusal{Reason: OverLimit, Amount: MaxCards}
	case len(players) > maxPlayers:
		return &Refusal{Reason: OverLimit, Amount: maxPlayers}
	case int(p.Active) >= len(players):
		return &Refusal{Reason: NoSuchObject, Rule: "400.7"}
	}
	switch p.Phase {
	case Pregame, Upkeep, DrawStep, FirstMain, BeginningOfCombat, EndOfCombat, SecondMain, EndStep:
	default:
		return &Refusal{Reason: CantStartThere, Rule: "500.1"}
	}
	for _, c := range p.Cards {
		if by, ok := c.controller(); c.Card == nil || !ok || int(max(c.Owner, by)) >= len(players) {
			return &Refusal{Reason: NoSuchObject, Rule: "400.7"}
		}
		if len(players[c.Owner].Deck) > 0 && c.Zone != Command {
			return &Refusal{Reason: DeckAndZones, Rule: "103.3", Player: c.Owner}
		}
	}
	return p.checkCommanders()
}

func (c Placed) mention(id CardID) Mention {
	return Mention{Card: id, Printed: c.Card, Def: c.Card, Owner: c.Owner, Controller: c.Owner, Zone: c.Zone}
}

func (c Placed) controller() (Player, bool) {
	if c.Controller == 0 {
		return c.Owner, true
	}
	return c.Controller.Player()
}

// placedID returns the ID that New gives to a card: they follow the players' in order.
func placedID(c CardID) ID { return B.ID() + ID(c) }

func (s *state) place(c Placed, def *definition, numbers map[string]int32) {
	p := piece{printed: def, owner: c.Owner}
	if !c.Filler || c.Zone != Library {
		numbers[c.Card.Name]++
		p.number = numbers[c.Card.Name]
	}
	if c.Token || c.Card.Token {
		p.kind = token
	}
	s.pieces = append(s.pieces, p)
	id, cardID := s.newID(), CardID(len(s.pieces))
	if c.Commander {
		s.designate(c, id)
	}
	if c.Zone.holdsCards() {
		zone := &s.seats[c.Owner].zones[c.Zone]
		*zone = append(*zone, entry{id: id, card: cardID, seen: seenIn(c.Zone, c.Owner)})
		s.noteBuried((*zone)[len(*zone)-1], c.Zone)
		return
	}
	controller, _ := c.controller()
	printed := def
	def = cmp.Or(c.lie(def), def.front())
	o := &object{
		id: id, card: cardID, def: def, zone: Battlefield, owner: c.Owner, byDefault: controller, settled: controller,
		tapped: c.Tapped, sick: c.New, upkeeps: map[bool]uint8{false: 2}[c.New], chosen: c.Chosen, damage: c.Damage,
	}
	if c.Prepared {
		o.designations = ability.Prepared
	}
	o.levelsGained = max(c.Level, 1) - 1
	if o.transformed = def.isBack(); def.conceals != 0 {
		o.faceUp = printed.front()
	}
	if o.form, _, _ = c.form(def, s.edition); o.form != 0 {
		o.formed = s.tick()
	}
	if o.host = c.Enchants; c.Host != 0 {
		o.host = placedID(CardID(c.Host))
	}
	if c.PhasedOut {
		o.phased = outDirectly
	}
	o.since = s.tick()
	o.counters = s.placedCounters(c, def)
	s.battlefield = append(s.battlefield, o)
}

func (s *state) checkPlaced(cards []Placed) *Refusal {
	for i, c := range cards {
		id := placedID(CardID(i + 1))
		if reason, rule := c.fault(cards, s.pieces[i].printed, s.edition); reason != "" {
			refusal := &Refusal{Reason: reason, Rule: rule, Player: c.Owner, Subject: s.mentionID(id).seenBy(Omniscient)}
			if c.Host > 0 && c.Host <= len(cards) {
				refusal.Source = s.mentionID(placedID(CardID(c.Host))).seenBy(Omniscient)
			}
			return refusal
		}
		if reason := s.wrongChoice(c, c.lie(s.pieces[i].printed)); reason != "" {
			return &Refusal{Reason: reason, Rule: "607.2d", Player: c.Owner, Subject: s.mentionID(id)}
		}
		if c.PhasedOut && c.Host != 0 && cards[c.Host-1].PhasedOut {
			s.edit(id).phased = outIndirectly
		}
	}
	for t := range s.permanents() {
		s.mark(t.id).settled = t.controller
	}
	if s.keepsTime {
		s.daytime, _ = s.impliedDaytime()
	}
	if due := s.stateTriggers(); len(due) > 0 {
		return &Refusal{Reason: AboutToTrigger, Rule: "603.8", Subject: s.mention(due[0].this)}
	}
	due := s.dueActions()
	if len(due.legends) > 0 {
		return &Refusal{Reason: Unstable, Rule: "704.5j", Subject: s.mention(due.legends[0][1])}
	}
	if len(due.events) > 0 {
		e := due.events[0]
		if e.Subject.ID == 0 {
			e.Subject = s.mentionID(e.Player.ID())
		}
		return &Refusal{Reason: Unstable, Rule: e.Rule, Player: e.Player, Subject: e.Subject, Source: e.Source}
	}
	return nil
}

// fault says why no game could hold this card as it is placed.
func (c Placed) fault(all []Placed, def *definition, edition Edition) (Reason, Rule) {
	if c.Zone != Battlefield {
		if !c.Zone.holdsCards() || c.Card.Token ||
			c != (Placed{Card: c.Card, Owner: c.Owner, Zone: c.Zone, Filler: c.Filler, Commander: c.Commander, Casts: c.Casts, DamageTo: c.DamageTo}) {
			return OnlyOnBattlefield, "110.1"
		}
		return "", ""
	}
	if def = c.lie(def); def == nil {
		return NoSuchFace, "712.1"
	}
	form, reason, rule := c.form(def, edition)
	_, isPlayer := c.Enchants.Player()
	attachable := form != 0 || slices.Contains(def.Subtypes, card.Aura) || slices.Contains(def.Subtypes, card.Equipment)
	switch {
	case !def.Types.IsPermanent():
		return NotAPermanent, "110.4"
	case reason != "":
		return reason, rule
	case c.Host != 0 && (!attachable || c.Host < 0 || c.Host > len(all) || all[c.Host-1].Zone != Battlefield):
		return CantBeAttached, "701.3a"
	case c.Enchants != 0 && (c.Host != 0 || !slices.Contains(def.Subtypes, card.Aura) || !isPlayer):
		return CantBeAttached, "701.3a"
	case c.Damage < 0:
		return TooFew, "107.1b"
	}
	return wrongCounters(c.Piles())
}

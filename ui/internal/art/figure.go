package art

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine/card"
)

// A figure is polygons in a square of 100, separated by "|": an outline, then its holes. The same figure is an
// emblem by day and a constellation by night. After "=" only the left half is given.
type figure string

const (
	shield  figure = "=50,4 32,14 14,14 16,55 30,80 50,98|50,26 36,47 50,74"
	helm    figure = "=50,2 30,10 19,34 19,76 41,97 42,60 27,52 28,42 45,47 47,70 50,72"
	bear    figure = "=50,18 35,19 27,7 13,11 11,27 18,34 9,62 29,86 50,96|28,44 40,48 33,54|50,64 40,66 50,80"
	wolf    figure = "=50,26 36,24 18,2 14,36 4,58 30,72 42,96 50,98|25,45 42,54 33,58|50,81 43,83 50,92"
	cat     figure = "=50,24 34,24 12,6 12,44 7,62 30,85 50,93|22,49 34,47 42,59 28,58|50,68 43,68 50,77"
	bull    figure = "=50,30 34,30 16,23 13,3 1,28 24,44 29,62 36,92 50,98|33,49 44,56 37,60"
	elk     figure = "=50,48 42,48 32,34 37,8 27,28 16,22 14,0 7,26 26,42 34,54 17,56 36,67 43,95 50,99|39,61 46,66 42,69"
	horned  figure = "=50,30 38,30 30,18 33,1 17,18 26,42 7,40 26,58 36,78 50,100|32,49 45,57 37,60"
	wings   figure = "=50,18 43,27 44,40 26,26 0,8 5,36 18,42 11,52 26,56 24,67 42,62 36,94 50,85"
	drake   figure = "=50,6 43,19 46,38 28,18 -2,28 13,42 13,59 28,52 34,67 44,60 38,84 50,100"
	ghost   figure = "=50,3 32,11 23,34 22,62 9,93 29,82 37,98 50,85|33,33 44,38 42,48 34,46"
	skull   figure = "=50,5 26,11 13,36 17,62 32,70 34,92 50,95|25,41 43,44 40,58 27,57|50,60 44,74 50,74"
	lotus   figure = "=50,6 38,30 40,52 15,26 15,54 30,70 0,65 23,88 50,91|50,48 45,68 50,80"
	leaf    figure = "=50,1 38,24 28,19 30,44 10,37 19,61 12,68 46,78 47,99 50,99"
	trident figure = "=50,0 41,18 46,18 46,46 29,42 28,24 35,24 19,5 18,50 46,58 46,100 50,100"
	crab    figure = "=50,42 32,44 21,35 35,20 22,22 24,5 4,24 13,45 24,54 2,62 24,65 9,84 30,73 37,81 50,83|40,51 45,51 43,58"
	spider  figure = "=50,22 42,28 22,2 36,40 0,26 35,50 2,68 37,60 22,98 40,72 42,83 50,89|50,58 45,68 50,78"
	snake   figure = "60,5 84,12 90,26 64,26 45,30 73,50 79,74 57,95 8,91 52,80 60,68 28,47 28,20|68,13 76,16 69,19"
	hydra   figure = "=50,1 39,13 45,24 44,54 28,42 27,21 14,14 0,32 15,34 17,56 34,76 27,97 50,97"
	unicorn figure = "4,0 38,25 50,11 55,25 77,37 91,66 93,97 44,97 52,62 26,75 13,64 30,36|37,41 45,41 39,47"
	shell   figure = "96,58 76,89 40,95 11,72 8,36 35,9 68,12 82,36 70,56|60,30 42,28 29,46 38,68 58,68 45,56 46,42"
	flame   figure = "52,1 61,29 73,19 85,56 77,85 50,99 23,86 15,58 29,33 36,47|50,55 63,77 50,90 37,77"
	hat     figure = "62,1 66,40 72,67 99,80 50,94 1,80 28,67 40,27|51,42 58,54 51,66 44,54"
	crown   figure = "=50,11 35,50 7,22 17,83 50,87|50,55 43,66 50,77"
	golem   figure = "=50,3 38,5 38,26 13,28 2,70 17,74 26,49 32,66 27,97 44,97 50,71|41,13 47,14 47,19 41,18|50,36 42,45 50,54"
	mask    figure = "=50,14 17,5 13,46 27,80 50,97|24,36 35,32 43,43 29,45|50,69 35,63 42,77 50,79"
	thopter figure = "=50,12 44,24 45,36 4,12 0,27 42,48 8,62 15,74 46,58 47,94 50,99"
	sword   figure = "=50,-2 41,13 43,63 24,61 27,72 46,74 46,89 41,94 50,102"
	bolt    figure = "54,0 20,57 45,57 34,100 81,38 55,38 74,0"
	eye     figure = "=50,21 24,30 0,51 24,72 50,81|50,33 37,39 33,51 37,63 50,69|50,42 44,51 50,60"
	gem     figure = "=50,12 26,12 5,39 50,95|50,24 34,39 50,70"
	glass   figure = "=50,4 20,4 24,28 44,50 24,72 20,96 50,96|50,64 34,86 50,86"
	tree    figure = "=50,2 28,10 22,28 6,40 14,60 42,64 42,84 28,97 50,94"
)

var (
	gear = wheel(8, 48, 48, 35, 35) + "|" + wheel(8, 16)
	sun  = wheel(10, 50, 27) + "|" + wheel(10, 14)
	star = wheel(4, 52, 17, 34, 17)
	ring = wheel(12, 44) + "|" + wheel(12, 29)
)

// wheel repeats the radii n times round the centre.
func wheel(n int, radii ...float64) figure {
	var corners []string
	for i := range n * len(radii) {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n*len(radii)))
		r := radii[i%len(radii)]
		corners = append(corners, num(50+r*sin)+","+num(50-r*cos))
	}
	return figure(strings.Join(corners, " "))
}

// motifs pairs figures with the subtypes, or words of a name, that call for them. The earliest match wins.
var motifs = []struct {
	figure figure
	words  string
}{
	{drake, "Dragon Phoenix Manticore Drake"}, {wings, "Angel Archon Siren Griffin Bird Pegasus"},
	{tree, "Growth Song"}, {bear, "Bear"}, {wolf, "Wolf Dog Fox"}, {cat, "Cat"}, {bull, "Ox Minotaur Beast"}, {elk, "Elk"},
	{horned, "Satyr Demon Goblin Devil"}, {ghost, "Spirit"}, {skull, "Zombie Horror Vampire Dead Zombify Extinction"},
	{leaf, "Dryad Elf Druid Naturalize Nature"}, {lotus, "Nymph Lotus"}, {trident, "Merfolk"}, {crab, "Crab"},
	{spider, "Spider Insect Infest"}, {snake, "Snake"}, {hydra, "Hydra"}, {unicorn, "Unicorn Horse"},
	{shell, "Nautilus Turtle Whir Ripple"}, {flame, "Elemental Pyroclasm Blast"}, {thopter, "Thopter"},
	{golem, "Giant Golem Juggernaut Construct Servo Assembly-Worker Statuary"},
	{mask, "Shapeshifter Synth Copy Counterpart Double Treason"}, {gear, "Artificer Engine Engineer Directive"},
	{hat, "Wizard Shaman"}, {glass, "Doctor Future"}, {crown, "Noble Anthem Edict"}, {sun, "Cleric Wrath"},
	{shield, "Soldier Willing Aid Pacifism"}, {helm, "Knight Warrior Hero Human"},
	{bolt, "Lightning Shock Storm Reactor"}, {sword, "Equipment Blade Swords Murder"}, {gem, "Treasure Stone Mine"},
	{ring, "Ring Sphere Trinisphere Archway"}, {eye, "Divination Surveillance Omniscience Duress"},
}

// spare has the figures for a card that no motif fits, in the order of card.ManaTypes.
var spare = [...][]figure{
	{sun, wings, star}, {eye, glass, shell, star}, {skull, ghost, mask}, {flame, bolt}, {leaf, tree, lotus},
	{gear, gem, ring},
}

func figureFor(s Subject, luck *dice) figure {
	for _, clue := range []string{s.Subtypes, s.Name} {
		clues := strings.Fields(clue)
		for _, m := range motifs {
			for word := range strings.FieldsSeq(m.words) {
				if slices.Contains(clues, word) {
					return m.figure
				}
			}
		}
	}
	choices := spare[card.Colorless]
	for i := range card.Colorless {
		if s.Colors&(1<<i) != 0 {
			choices = spare[i]
		}
	}
	return choices[int(luck.between(0, float64(len(choices))))]
}

// polygons returns the figure's polygons around (0, 0), with the mirrored halves filled in.
func (f figure) polygons() [][]point {
	text, mirrored := strings.CutPrefix(string(f), "=")
	var all [][]point
	for part := range strings.SplitSeq(text, "|") {
		var left, right []point
		for pair := range strings.FieldsSeq(part) {
			xs, ys, _ := strings.Cut(pair, ",")
			x, _ := strconv.ParseFloat(xs, 64)
			y, _ := strconv.ParseFloat(ys, 64)
			left = append(left, point{x - 50, y - 50})
			if mirrored && x != 50 {
				right = append(right, point{50 - x, y - 50})
			}
		}
		slices.Reverse(right)
		if len(right) == len(left) {
			all = append(all, left, right)
		} else {
			all = append(all, append(left, right...))
		}
	}
	return all
}

func closed(polygons [][]point) string {
	var b strings.Builder
	for _, p := range polygons {
		b.WriteString(polyline(p) + "z")
	}
	return b.String()
}

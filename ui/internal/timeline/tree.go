package timeline

import (
	"cmp"
	"reflect"
	"slices"
	"sort"

	"example.com/inresponse/engine"
)

// node is one game in the tree of everything that has been played or tried.
type node struct {
	parent   *node
	children []*node
	depth    int
	game     *engine.Game

	steps  []engine.Step
	seenBy engine.Viewer
	// namesakes are those of the line that ends here, once they have been asked for.
	namesakes *[]engine.Mention
}

// answer returns the node that an answer leads to, or that its twin has led to.
func (n *node) answer(a engine.Answer) (*node, *engine.Refusal) {
	game, refusal := n.game.Answer(a)
	if refusal != nil {
		return nil, refusal
	}
	if n.child(game.Answered()) == nil {
		if twin := n.twin(game.Answered()); twin != nil {
			return twin, nil
		}
	}
	return n.adopt(game), nil
}

// adopt returns the child for a game. The same answer gives the same child, which is how a move made by hand
// finds the scene's line.
func (n *node) adopt(game *engine.Game) *node {
	child := n.child(game.Answered())
	if child == nil {
		child = &node{parent: n, depth: n.depth + 1, game: game}
		n.children = append(n.children, child)
	}
	return child
}

func (n *node) child(a engine.Answer) *node {
	a = canonical(a)
	for _, child := range n.children {
		if reflect.DeepEqual(canonical(child.game.Answered()), a) {
			return child
		}
	}
	return nil
}

// canonical drops what makes no difference to an answer: the order of a payment or an attack, and empty against nil.
func canonical(a engine.Answer) engine.Answer {
	sorted := func(p engine.Payment) engine.Payment {
		return slices.SortedStableFunc(slices.Values(p), func(x, y engine.Contribution) int {
			return cmp.Or(cmp.Compare(x.ID, y.ID), cmp.Compare(x.Use, y.Use))
		})
	}
	switch a := a.(type) {
	case engine.Cast:
		a.Targets, a.Payment = slices.Collect(slices.Values(a.Targets)), sorted(a.Payment)
		return a
	case engine.Activate:
		a.Targets, a.Payment = slices.Collect(slices.Values(a.Targets)), sorted(a.Payment)
		return a
	case engine.Pay:
		return engine.Pay{Payment: sorted(a.Payment)}
	case engine.Choose:
		return engine.Choose{IDs: slices.Collect(slices.Values(a.IDs))}
	case engine.Attack:
		ordered := engine.Attack{With: slices.Sorted(slices.Values(a.With))}
		for _, id := range ordered.With {
			if i := slices.Index(a.With, id); i < len(a.Defenders) {
				ordered.Defenders = append(ordered.Defenders, a.Defenders[i])
			}
		}
		return ordered
	case engine.Block:
		blocks := slices.Collect(slices.Values(a.Blocks))
		sort.SliceStable(blocks, func(i, j int) bool { return blocks[i].Blocker < blocks[j].Blocker })
		return engine.Block{Blocks: blocks}
	}
	return a
}

func (n *node) stepsFor(v engine.Viewer) []engine.Step {
	if n.seenBy != v {
		n.steps, n.seenBy = n.game.Steps(v), v
	}
	return n.steps
}

// handedOver reports whether nothing but a pass of priority led here, so that the table is as it was.
func (n *node) handedOver(v engine.Viewer) bool {
	_, passed := n.game.Answered().(engine.Pass)
	return passed && n.game.Decision(v).Kind == engine.Priority &&
		!slices.ContainsFunc(n.stepsFor(v), func(s engine.Step) bool { return !isPass(s) })
}

func isPass(s engine.Step) bool {
	return !slices.ContainsFunc(s.Events, func(e engine.Event) bool { return e.Kind != engine.Passed })
}

// path returns the nodes from the root to n.
func (n *node) path() []*node {
	path := make([]*node, n.depth+1)
	for ; n != nil; n = n.parent {
		path[n.depth] = n
	}
	return path
}

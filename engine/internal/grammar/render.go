package grammar

import (
	"slices"
	"strings"
)

// text is a rendered phrase, with what the words round it must agree with.
type text struct {
	words string
	agreement
}

// renderer fills in one node's template.
type renderer struct {
	node *node
	lang Language
	form form
	// hasNoun is set once the template has named a gender of its own.
	hasNoun bool
	// infinitive waits for the end of a German clause.
	infinitive string
	kids       []*text
}

func render(n *node, lang Language, f form) text {
	if n.write != nil {
		t, _ := n.write(n.value, lang, f)
		return t
	}
	r := renderer{node: n, lang: lang, form: f, kids: make([]*text, len(n.kids))}
	var b strings.Builder
	for _, p := range r.template() {
		switch p.kind {
		case literalPart:
			b.WriteString(p.text)
		case slotPart:
			b.WriteString(when(!slices.Contains(p.items, "silent"), r.slot(p.text).words))
		case tagPart:
			b.WriteString(r.tag(p))
		case choicePart:
			b.WriteString(r.choose(p))
		}
	}
	b.WriteString(r.infinitive)
	if r.hasNoun {
		b.WriteString(r.form.afterNoun(lang))
	}
	return text{b.String(), r.agreement()}
}

func (r *renderer) template() []part { return r.node.row.template(r.lang) }

// agreement is that of the phrase's own noun, or else of its head: the <.> slot or the last one with a gender.
func (r *renderer) agreement() agreement {
	if r.hasNoun {
		return r.form.agreement
	}
	if head := r.node.row.others; head >= 0 && r.kids[head] != nil {
		return r.kids[head].agreement
	}
	a := r.form.agreement
	for _, kid := range r.kids {
		if kid != nil && (kid.gender != 0 || a.gender == 0) {
			a = kid.agreement
		}
	}
	return a
}

// slot renders a kid once, with the options that this language's template gives it.
func (r *renderer) slot(path string) text {
	i := r.node.row.slot(path)
	if r.kids[i] == nil {
		at := slices.IndexFunc(r.template(), func(p part) bool { return p.kind == slotPart && p.text == path })
		options := r.template()[at].items
		t := render(r.node.kids[i], r.lang, r.with(options))
		if slices.Contains(options, "afterPronoun") {
			t.words = "‹" + r.form.pronoun(r.lang) + "› " + t.words
		}
		if instead := slices.Contains(options, "instead"); instead || slices.Contains(options, "inverted") {
			t.words = invert(t.words, instead)
		}
		if slices.Contains(options, "bare") {
			t.words = withoutEndings.Replace(t.words + " ")
			t.words = t.words[:len(t.words)-1]
		}
		r.kids[i] = &t
	}
	return *r.kids[i]
}

// with applies options to the form. =Who copies a slot's agreement, and $Color is a slot as an adjective.
func (r *renderer) with(options []string) form {
	f := r.form
	for _, option := range options {
		if path, ok := strings.CutPrefix(option, "="); ok {
			f.agreement = r.slot(path).agreement
			continue
		}
		if before, after, ok := strings.Cut(option, "$"); ok {
			name := strings.TrimSuffix(after, "-")
			option = before + render(r.node.kids[r.node.row.slot(name)], r.lang, form{}.with("adjective")).words + after[len(name):]
		}
		f = f.with(option)
	}
	return f
}

func (r *renderer) tag(p part) string {
	switch p.text {
	case "m", "f", "n":
		r.form, r.hasNoun = r.with(p.items).with(p.text), true
		return r.form.beforeNoun(r.lang, r.antecedent)
	case "pl", "sg":
		r.form.plural, r.hasNoun = p.text == "pl", true
	case "you":
		r.form.you, r.hasNoun = true, true
	case "s":
		return r.form.germanNounEnding()
	case "it":
		r.form.agreement, r.hasNoun = r.antecedent(), true
	case "pronoun":
		return r.form.pronoun(r.lang)
	case "verb":
		// <verb:imperative,infinitive>
		switch {
		case !r.form.has("infinitive"):
			return p.items[0]
		case r.lang != German:
			return p.items[1]
		}
		r.infinitive = " " + p.items[1]
	case "end":
		waiting := r.infinitive
		r.infinitive = ""
		return waiting
	}
	return ""
}

func (r *renderer) antecedent() agreement {
	return render(r.node.antecedent, r.lang, form{}).agreement
}

func (r *renderer) choose(p part) string {
	if p.by == '?' {
		if r.form.has(p.text) {
			return p.items[0]
		}
		return p.items[1]
	}
	a := r.form.agreement
	if p.text != "" {
		a = r.slot(p.text).agreement
	}
	switch {
	case p.by == '@':
		return p.items[a.column(r.lang)]
	case a.you:
		return p.items[len(p.items)-1]
	case a.plural && (!r.form.has("or") || p.items[0] != "or"): // "except by Knights or Walls"
		return p.items[1]
	}
	return p.items[0]
}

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
	// head, if set, is the agreement of the whole phrase.
	head *agreement
	// infinitive waits for the end of a German clause.
	infinitive string
	// single is set while the slot at hand follows an English word that takes the singular.
	single bool
	kids   []*text
}

// asksForOne reports whether what follows some English words is in the singular, whatever the number round it.
func asksForOne(words string) bool {
	words = " " + strings.TrimSuffix(strings.TrimSuffix(words, "other "), "tapped ")
	return strings.HasSuffix(words, " a ") || strings.HasSuffix(words, " each ")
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
			r.single = lang == English && asksForOne(b.String())
			b.WriteString(when(!slices.Contains(p.items, "silent"), r.slot(p.text).words))
			r.single = false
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
	if r.head != nil {
		return *r.head
	}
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
		f := r.form
		if r.single {
			f = f.with("sg")
		}
		t := render(r.node.kids[i], r.lang, r.with(f, options))
		for _, option := range options {
			t.words = r.rearranged(t.words, option)
		}
		r.kids[i] = &t
	}
	return *r.kids[i]
}

// rearranged applies an option that changes a slot's finished words. *Event puts that slot behind a German verb.
func (r *renderer) rearranged(words, option string) string {
	if name, ok := strings.CutPrefix(option, "*"); ok {
		if r.form.has("infinitive") {
			return r.slot(name).words + " " + words
		}
		return behindVerb(words, r.slot(name).words)
	}
	switch option {
	case "afterPronoun":
		return "‹" + r.form.pronoun(r.lang) + "› " + words
	case "inverted", "instead":
		return invert(words, option == "instead")
	case "bare":
		return strings.TrimSpace(withoutEndings.Replace(words + " "))
	case "past":
		return inThePast(words, r.lang)
	case "denied":
		verb, rest, _ := strings.Cut(words, " ")
		return strings.TrimSpace("ne " + verb + " pas " + rest)
	}
	return words
}

// with applies options to a form. =Who copies a slot's agreement, and $Color is a slot as an adjective.
func (r *renderer) with(f form, options []string) form {
	for _, option := range options {
		if path, ok := strings.CutPrefix(option, "="); ok {
			f.agreement = r.agreementOf(path, f)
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

// agreementOf returns the agreement of a slot, or the one that a form has put aside.
func (r *renderer) agreementOf(name string, f form) agreement {
	if name == owner {
		return f.owner
	}
	return r.slot(name).agreement
}

func (r *renderer) tag(p part) string {
	switch p.text {
	case "m", "f", "n":
		r.form, r.hasNoun = r.with(r.form, p.items).with(p.text), true
		return r.form.beforeNoun(r.lang, r.antecedent)
	case "pl", "sg":
		r.form, r.hasNoun = r.form.with(p.text), true
	case "you":
		r.form.you, r.hasNoun = true, true
	case "article": // for a noun that the row above says
		return r.with(r.form, p.items).determiner(r.lang)
	case "head": // <head:Slot,options>
		r.head = new(r.with(form{agreement: r.slot(p.items[0]).agreement}, p.items[1:]).agreement)
	case "s":
		return r.form.germanNounEnding()
	case "it":
		r.form.agreement, r.hasNoun = r.antecedent(), true
	case "pronoun":
		return r.form.pronoun(r.lang)
	case "verb":
		return r.verb(p.items)
	case "end":
		waiting := r.infinitive
		r.infinitive = ""
		return waiting
	}
	return ""
}

// verb takes an imperative and an infinitive, or one such pair for each gender of the <.> slot. With the flag "own"
// it is said of another player.
func (r *renderer) verb(forms []string) string {
	if len(forms) > 2 {
		forms = forms[2*r.slot(rest).column(r.lang):]
	}
	switch imperative, infinitive, own := forms[0], forms[1], r.form.has("own"); {
	case !r.form.has("infinitive") && own:
		return thirdPerson(imperative, r.lang)
	case !r.form.has("infinitive"):
		return imperative
	case r.lang == German:
		r.infinitive = " " + infinitive
		return ""
	case own:
		return strings.Replace(infinitive, "vous ", "se ", 1)
	default:
		return infinitive
	}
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
		a = r.agreementOf(p.text, r.form)
	}
	switch {
	case p.by == '@':
		return p.items[a.column(r.lang)]
	case a.you:
		return p.items[len(p.items)-1]
	case a.plural && r.form.has("andOr") && slices.Contains([]string{"or", "oder", "ou"}, p.items[0]):
		return strings.TrimSuffix(p.items[1], "/or") + "/" + p.items[0]
	case a.plural && (!r.form.has("or") || p.items[0] != "or"): // "except by Knights or Walls"
		return p.items[1]
	}
	return p.items[0]
}

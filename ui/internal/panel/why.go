package panel

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/words"
)

// reason is what the reader asks "why" of: one event of a step, a refusal, or just a rule.
type reason struct {
	step, event int
	refusal     *engine.Refusal
	rule        engine.Rule
}

func (p *Panel) askWhy(r reason) {
	p.open(whySheet)
	p.why = r
}

func (p *Panel) whyTitle() string {
	switch {
	case p.why.refusal != nil:
		return p.w.T("panel.why.not")
	case p.why.step > 0:
		return p.w.T("panel.why")
	}
	return p.w.T("panel.why.rule", words.Text("rule", words.RuleNumber(p.why.rule)))
}

// Why explains a step's rules and traces its causes.
type Why struct {
	P *Panel

	subject sentence
	rules   []engine.Rule
	bill    *engine.Bill
	// causes go back from the nearest to a player's action or the course of the turn.
	causes []sentence
}

func (c *Why) page(rule engine.Rule) string { return c.P.sitePage("rules/" + string(rule) + "/") }

// BeforeBuild is called by Vugu.
func (c *Why) BeforeBuild() {
	p := c.P
	*c = Why{P: p, subject: cite("", p.why.rule)}
	if p.why.refusal != nil {
		c.subject = p.refused("", p.why.refusal)
	}
	for i, step := range p.t.Causes(p.why.step) {
		if i > 0 {
			c.causes = append(c.causes, p.told(step)...)
		} else if sentences := p.w.Step(step); p.why.event < len(sentences) {
			c.subject, c.bill = sentence{Sentence: sentences[p.why.event]}, p.t.BillOf(step)
		}
	}
	for _, rule := range slices.Concat([]engine.Rule{c.subject.Rule}, c.subject.Also) {
		if rule != "" && !slices.Contains(c.rules, rule) {
			c.rules = append(c.rules, rule)
		}
	}
	c.subject.Rule = ""
}

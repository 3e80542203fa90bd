//go:build !js

package asking

// Drawn has nothing to move outside a browser.
func (p *Page) Drawn() { p.focus, p.reveal = "", "" }

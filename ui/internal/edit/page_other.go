//go:build !js

package edit

// Drawn has nothing to do without a browser.
func (p *Page) Drawn() {}

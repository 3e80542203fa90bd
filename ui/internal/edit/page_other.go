//go:build !js

package edit

type browser struct{}

// Drawn has nothing to do without a browser.
func (p *Page) Drawn() {}

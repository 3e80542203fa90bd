//go:build !js

package panel

// publish has no page to write to outside a browser.
func (p *Panel) publish() {}

package words

import "example.com/inresponse/engine/scene"

// Branch returns a branch's name. Those that the program made up are said in the reader's language.
func (w *Words) Branch(b scene.Branch) string {
	if n := b.WhatIf(); n > 0 {
		return w.WhatIf(n)
	}
	if name := b.Name.In(string(w.Lang())); name != "" && !b.AsWritten() {
		return name
	}
	return w.T("panel.what-if.scene")
}

// WhatIf names a line of the reader's own.
func (w *Words) WhatIf(number int) string { return w.T("panel.what-if.own", Int("number", number)) }

package store

// Memo holds small things that are nice to remember, such as settings. It never fails: what the storage refuses lasts
// as long as the page.
type Memo struct {
	storage  Storage
	prefix   string
	unstored map[string]string
}

// NewMemo returns the memo for a kind of value, such as "setting".
func NewMemo(s Storage, kind string) *Memo { return &Memo{s, keyPrefix(kind), map[string]string{}} }

// Get returns "" for a name that has no value.
func (m *Memo) Get(name string) string {
	value, found := m.unstored[name]
	if !found {
		value, _ = m.storage.Get(m.prefix + name)
	}
	return value
}

// Set gives a name its value.
func (m *Memo) Set(name, value string) {
	if m.Get(name) == value {
		return
	}
	delete(m.unstored, name)
	if m.storage.Set(m.prefix+name, value) != nil {
		m.unstored[name] = value
	}
}

// On reports whether a name is switched on.
func (m *Memo) On(name string) bool { return m.Get(name) == "on" }

// Switch switches a name on or off.
func (m *Memo) Switch(name string, on bool) {
	if on {
		m.Set(name, "on")
	} else {
		m.Set(name, "off")
	}
}

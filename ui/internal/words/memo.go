package words

import "sync"

// memoSize bounds a memo, since every reading of a scene makes its own cards anew.
const memoSize = 4096

// memo keeps results that the table asks for at every step, and that are slow to work out.
type memo[K comparable, V any] struct {
	lock sync.Mutex
	kept map[K]V
}

func (m *memo[K, V]) of(key K, compute func() V) V {
	value, found := m.get(key)
	if !found {
		value = compute()
		m.put(key, value)
	}
	return value
}

func (m *memo[K, V]) get(key K) (V, bool) {
	m.lock.Lock()
	defer m.lock.Unlock()
	value, found := m.kept[key]
	return value, found
}

func (m *memo[K, V]) put(key K, value V) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.kept == nil || len(m.kept) >= memoSize {
		m.kept = map[K]V{}
	}
	m.kept[key] = value
}

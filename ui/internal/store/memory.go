package store

import (
	"errors"
	"maps"
	"slices"
)

// Memory is a Storage that lasts as long as the program.
type Memory struct {
	Values map[string]string
	// Fault, if set, is what writing fails with, and for ErrBlocked reading too.
	Fault error
}

func (m *Memory) blocked() error {
	if errors.Is(m.Fault, ErrBlocked) {
		return ErrBlocked
	}
	return nil
}

// Keys is part of Storage.
func (m *Memory) Keys() ([]string, error) { return slices.Sorted(maps.Keys(m.Values)), m.blocked() }

// Get is part of Storage.
func (m *Memory) Get(key string) (string, error) { return m.Values[key], m.blocked() }

// Set is part of Storage.
func (m *Memory) Set(key, value string) error {
	if m.Values == nil {
		m.Values = map[string]string{}
	}
	if m.Fault == nil {
		m.Values[key] = value
	}
	return m.Fault
}

// Remove is part of Storage.
func (m *Memory) Remove(key string) error {
	if m.blocked() == nil {
		delete(m.Values, key)
	}
	return m.blocked()
}

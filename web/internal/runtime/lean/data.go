package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Numbers of WebAssembly's binary format.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

var errFormat = errors.New("the wasm is not laid out as Go's linker does it")

// joinData joins a module's data segments into one. Go's linker starts a new segment after every few zeros, up to
// 100,000 of them, and their addresses compress far worse than the zeros would. edit may change the memory first.
func joinData(wasm []byte, edit func(memory []byte)) ([]byte, error) {
	r := reader{rest: wasm}
	joined := slices.Clone(r.bytes(headerSize))
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		section := r.bytes(r.number())
		if id == dataSection {
			memory, ok := memoryOf(section)
			if !ok {
				return nil, errFormat
			}
			edit(memory)
			section = []byte{1, 0, i32Const, 0, end} // one segment, at address 0
			section = append(binary.AppendUvarint(section, uint64(len(memory))), memory...)
		}
		joined = append(binary.AppendUvarint(append(joined, byte(id)), uint64(len(section))), section...)
	}
	if r.failed {
		return nil, errFormat
	}
	return joined, nil
}

// memoryOf returns the memory as a data section leaves it, from address 0 to the last byte that it writes.
func memoryOf(section []byte) (memory []byte, ok bool) {
	r := reader{rest: section}
	for range r.number() {
		active := r.number() == 0 && r.number() == i32Const
		address := r.number()
		if !active || r.number() != end {
			return nil, false
		}
		data := r.bytes(r.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, !r.failed && len(r.rest) == 0
}

type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	r.failed = r.failed || size <= 0
	r.bytes(max(size, 0))
	return int(value)
}

func (r *reader) bytes(n int) []byte {
	if n > len(r.rest) {
		r.failed = true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

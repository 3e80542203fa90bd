package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The layout of Go's table of functions, from runtime.pcHeader and runtime._func. A new layout gets a new magic number.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// In the header, each of 8 bytes:
	functionCount = 8
	namesStart    = 32
	unitsStart    = 40
	valuesStart   = 56
	recordsStart  = 64

	// In a function's record, each of 4 bytes, but for the one byte of funcdataCount:
	nameField     = 4
	pcspField     = 16
	pcfileField   = 20
	pclnField     = 24
	pcdataCount   = 28
	unitField     = 32
	lineField     = 36
	funcdataCount = 43
	pcdataFields  = 44

	// From internal/abi:
	stackMapIndex = 1
	panicBounds   = 4
	argInfo       = 5 // it and the later funcdata only print arguments and wrappers
)

// anonymous has, at offset 1, a name of the shape that runtime.panicwrap takes apart. Offset 0 means no name.
const anonymous = "\x00_.(*_)._\x00"

var errNoTable = errors.New("the table of functions is left whole, since this Go lays it out in another way")

var little = binary.LittleEndian

// thinTable blanks what the table of functions can do without.
func thinTable(memory []byte) error {
	if bytes.Count(memory, []byte(tableMagic)) != 1 {
		return errNoTable
	}
	table := memory[bytes.Index(memory, []byte(tableMagic)):]
	dropTraces(table)
	return blankDirectories(table, bytes.Contains(memory, []byte(counting)))
}

// dropTraces blanks what only a printed stack trace needs: files, lines, arguments and most names. What the garbage
// collector and recover need stays. Nothing moves but the tables of values, which close up within their space.
func dropTraces(table []byte) {
	header := func(field int) int { return int(little.Uint64(table[field:])) }
	records := table[header(recordsStart):]
	names := newPacker(table[header(namesStart):header(unitsStart)], anonymous, 1, nameLength)
	values := newPacker(table[header(valuesStart):header(recordsStart)], "\x00", 0, valuesLength)

	for i := range header(functionCount) {
		record := records[little.Uint32(records[8*i+4:]):]
		// The runtime tells its own functions, and two of reflect's, by their names.
		name := names.old[little.Uint32(record[nameField:]):]
		names.keepIf(bytes.HasPrefix(name, []byte("runtime.")) || bytes.HasPrefix(name, []byte("reflect.")), record[nameField:])
		values.keepIf(little.Uint32(record[pcspField:]) != 0, record[pcspField:])
		for _, field := range []int{pcfileField, pclnField, unitField, lineField} {
			little.PutUint32(record[field:], 0)
		}
		pcdata := int(little.Uint32(record[pcdataCount:]))
		for n := range pcdata {
			field := record[pcdataFields+4*n:]
			values.keepIf((n == stackMapIndex || n == panicBounds) && little.Uint32(field) != 0, field)
		}
		for n := argInfo; n < int(record[funcdataCount]); n++ {
			little.PutUint32(record[pcdataFields+4*(pcdata+n):], ^uint32(0))
		}
	}
	clear(table[header(namesStart):header(recordsStart)])
	copy(names.old, names.kept)
	copy(values.old, values.kept)
}

// A packer gathers the items of a table that are still pointed to.
type packer struct {
	old, kept []byte
	// dropped is the offset, within what kept starts with, that stands for every other item.
	dropped uint32
	length  func(item []byte) int
	moved   map[uint32]uint32
}

func newPacker(old []byte, start string, dropped uint32, length func([]byte) int) *packer {
	return &packer{old: old, kept: []byte(start), dropped: dropped, length: length, moved: map[uint32]uint32{}}
}

// keepIf points an offset to its item's new place, if it is needed.
func (p *packer) keepIf(needed bool, offset []byte) {
	from := little.Uint32(offset)
	if !needed {
		little.PutUint32(offset, p.dropped)
		return
	}
	if p.moved[from] == 0 {
		p.moved[from] = uint32(len(p.kept))
		p.kept = append(p.kept, p.old[from:][:p.length(p.old[from:])]...)
	}
	little.PutUint32(offset, p.moved[from])
}

func nameLength(item []byte) int { return bytes.IndexByte(item, 0) + 1 }

// valuesLength measures pairs of a change of value and a distance. A change of 0 ends them, unless it is the first.
func valuesLength(item []byte) int {
	r := reader{rest: item}
	for r.number(); !r.failed; {
		r.number()
		if r.number() == 0 {
			break
		}
	}
	return len(item) - len(r.rest)
}

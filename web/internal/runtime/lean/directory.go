package main

import (
	"bytes"
	"errors"
	"slices"
)

// Go finds a function's record through two directories. In a wasm, functions are numbered without gaps, so both are
// mere counting, which gzip cannot compress. They are left blank, and these cuts have the runtime count for itself.
var directoryCuts = []cut{
	{"	nftab := len(datap.ftab) - 1\n", `	nftab := len(datap.ftab) - 1
	for i, at := 0, datap.ftab[0].funcoff; i < nftab; i++ {
		f := (*_func)(unsafe.Pointer(&datap.pclntable[at]))
		f.entryOff = datap.ftab[0].entryoff + uint32(i)
		if datap.ftab[i].funcoff != 0 && datap.ftab[i].funcoff != at {
			throw("` + counting + `")
		}
		datap.ftab[i] = functab{f.entryOff, at}
		at += uint32(alignUp(unsafe.Sizeof(*f)+4*uintptr(f.npcdata+uint32(f.nfuncdata)), 8))
	}
`},
	{"idx := ffb.idx + uint32(ffb.subbuckets[i])", "_, _ = ffb, i\n	idx := pcOff - datap.ftab[0].entryoff"},
}

// counting is in the memory of a runtime that has these cuts.
const counting = "lean: the records of functions are not where counting puts them"

// A function has 16 buckets, each of its index and 16 zeros.
const (
	bucketsEach = 16
	bucketSize  = 20
)

var errNotCounting = errors.New("the directories of functions are left whole, since counting would not restore them")

// blankDirectories clears all but the first entry of each.
func blankDirectories(table []byte, canCount bool) error {
	records, count := table[little.Uint64(table[recordsStart:]):], int(little.Uint64(table[functionCount:]))
	first, at := little.Uint32(records), little.Uint32(records[4:])
	blanked := slices.Clone(records)
	var buckets []byte
	for i := range uint32(count) {
		record := records[at:]
		if !canCount || little.Uint32(records[8*i:]) != first+i || little.Uint32(records[8*i+4:]) != at || little.Uint32(record) != first+i {
			return errNotCounting
		}
		if clear(blanked[at:][:4]); i > 0 {
			clear(blanked[8*i:][:8])
			bucket := append(little.AppendUint32(nil, i-1), make([]byte, bucketSize-4)...)
			buckets = append(buckets, bytes.Repeat(bucket, bucketsEach)...)
		}
		at += (pcdataFields + 4*(little.Uint32(record[pcdataCount:])+uint32(record[funcdataCount])) + 7) &^ 7
	}
	found := bytes.Index(records[at:], buckets)
	if found < 0 {
		return errNotCounting
	}
	clear(blanked[int(at)+found:][:len(buckets)])
	copy(records, blanked)
	return nil
}

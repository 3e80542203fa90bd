package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
)

// rewordings are differences of words that were read and found to keep the meaning, each with the cards that have it.
type rewordings map[string][]string

// readRewordings reads a file with a difference on each line, and after it the names of its cards, all between tabs.
func readRewordings(path string) (rewordings, error) {
	known := rewordings{}
	if path == "" {
		return known, nil
	}
	text, err := os.ReadFile(path)
	for line := range strings.Lines(string(text)) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		known[fields[0]] = fields[1:]
	}
	return known, err
}

func (known rewordings) has(f fault) bool { return slices.Contains(known[f.kind], f.where) }

// writeRewordings lists every difference of words among the faults.
func writeRewordings(path string, faults []fault) error {
	all := rewordings{}
	for _, f := range faults {
		if strings.HasPrefix(f.kind, wordsDiffer) {
			all[f.kind] = append(all[f.kind], f.where)
		}
	}
	var text strings.Builder
	for _, kind := range slices.Sorted(maps.Keys(all)) {
		fmt.Fprintf(&text, "%s\t%s\n", kind, strings.Join(slices.Sorted(slices.Values(all[kind])), "\t"))
	}
	return os.WriteFile(path, []byte(text.String()), 0o644)
}

// unlisted returns the faults of a write-back that the file does not excuse. With accept it first rewrites the file.
func unlisted(faults []fault, path string, accept bool) ([]fault, error) {
	if accept {
		if err := writeRewordings(path, faults); err != nil {
			return nil, err
		}
	}
	known, err := readRewordings(path)
	return slices.DeleteFunc(slices.Clone(faults), known.has), err
}

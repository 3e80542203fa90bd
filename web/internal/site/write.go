package site

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// ledger lists the files that a build wrote, as sha256sum does. A later build touches no others.
const ledger = ".inresponse-files"

// IsBuilt reports whether a folder holds a built site.
func IsBuilt(files fs.FS, folder string) bool {
	_, err := fs.Stat(files, path.Join(folder, ledger))
	return err == nil
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func ledgerLine(name string, data []byte) string { return digest(data) + "  " + name }

// Write puts the files into a folder, and removes those of an earlier build that are no longer needed. If it
// would have to overwrite a file that no build wrote, or one that was changed since, it changes nothing.
func (f Files) Write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	listed, err := root.ReadFile(ledger)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	before := map[string]bool{}
	for _, line := range lines(listed) {
		before[line] = true
	}

	var now, changed, foreign []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		now = append(now, ledgerLine(name, f[name]))
		switch there, err := root.ReadFile(name); {
		case err == nil && bytes.Equal(there, f[name]) && before[now[len(now)-1]]:
		case errors.Is(err, fs.ErrNotExist), err == nil && before[ledgerLine(name, there)]:
			changed = append(changed, name)
		case err == nil && bytes.Equal(there, f[name]):
			// It is somebody else's, and already right: it stays theirs.
			now = now[:len(now)-1]
		default:
			foreign = append(foreign, filepath.Join(folder, name))
		}
	}
	if foreign != nil {
		return fmt.Errorf("nothing was written, because this would overwrite what inresponse did not write. "+
			"Move it away, or choose another folder:\n%s", strings.Join(foreign[:min(len(foreign), 10)], "\n"))
	}

	// Until the end the ledger lists both builds, so that one that is cut short can be repeated.
	list := []byte(strings.Join(now, "\n") + "\n")
	if err := root.WriteFile(ledger, slices.Concat(listed, list), 0o644); err != nil {
		return err
	}
	if err := f.removeStale(root, before); err != nil {
		return err
	}
	for _, name := range changed {
		if err := errors.Join(root.MkdirAll(path.Dir(name), 0o755), root.WriteFile(name, f[name], 0o644)); err != nil {
			return err
		}
	}
	return root.WriteFile(ledger, list, 0o644)
}

func (f Files) removeStale(root *os.Root, before map[string]bool) error {
	for line := range before {
		_, name, _ := strings.Cut(line, "  ")
		if _, needed := f[name]; needed {
			continue
		}
		if there, err := root.ReadFile(name); err != nil || ledgerLine(name, there) != line {
			continue
		}
		if err := root.Remove(name); err != nil {
			return err
		}
		// Removing a folder fails, as it should, if anything is left in it.
		for name = path.Dir(name); name != "." && root.Remove(name) == nil; {
			name = path.Dir(name)
		}
	}
	return nil
}

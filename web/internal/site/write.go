package site

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// ledger lists the files that a build wrote, as sha256sum does. A later build touches no others.
const ledger = ".inresponse-files"

// unfinished starts the name under which a file is written, until it is whole.
const unfinished = ".inresponse-unfinished-"

// IsBuilt reports whether a folder holds a built site.
func IsBuilt(files fs.FS, folder string) bool {
	_, err := fs.Stat(files, path.Join(folder, ledger))
	return err == nil
}

func digestOf(write func(io.Writer) error) (string, error) {
	sum := sha256.New()
	err := write(sum)
	return fmt.Sprintf("%x", sum.Sum(nil)), err
}

func ledgerLine(digest, name string) string { return digest + "  " + name }

// outFolder is a folder in which a file is either whole or not there, whenever the program is stopped.
type outFolder struct {
	*os.Root
	// draft is the name of the file being written.
	draft string
}

// openOut makes a folder, and clears it of the drafts that a killed build left for the same purpose.
func openOut(folder, purpose string) (*outFolder, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	prefix := fmt.Sprintf("%s%.4x-", unfinished, sha256.Sum256([]byte(purpose)))
	left, _ := fs.Glob(root.FS(), prefix+"*") // the pattern is valid
	for _, name := range left {
		_ = root.Remove(name) // it is in nobody's way
	}
	return &outFolder{root, prefix + rand.Text()}, nil
}

func (f *outFolder) replace(name string, write func(io.Writer) error) error {
	file, err := f.OpenFile(f.draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err == nil {
		w := bufio.NewWriter(file)
		err = cmp.Or(write(w), w.Flush(), file.Close())
	}
	if err == nil {
		err = cmp.Or(f.MkdirAll(path.Dir(name), 0o755), f.Rename(f.draft, name))
	}
	if err != nil {
		_ = f.Remove(f.draft) // the next build tries again
		return fmt.Errorf("could not write %s: %w", filepath.Join(f.Name(), name), withoutPath(err))
	}
	return nil
}

func (f *outFolder) digest(name string) (string, error) {
	return digestOf(func(w io.Writer) error { return copyFile(w, f.FS(), name) })
}

func (f *outFolder) writeLedger(lines []string) error {
	return f.replace(ledger, func(w io.Writer) error {
		_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
		return err
	})
}

// Write puts the files into a folder, and removes those of an earlier build that are no longer needed. If it
// would have to overwrite a file that no build wrote, or one that was changed since, it changes nothing.
func (o *Output) Write(folder string) error {
	out, err := openOut(folder, ledger)
	if err != nil {
		return err
	}
	defer out.Close()
	listed, err := out.ReadFile(ledger)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var both []string
	before := map[string]bool{}
	for _, line := range lines(listed) {
		if line != "" && !before[line] {
			both, before[line] = append(both, line), true
		}
	}

	var now, changed, foreign []string
	for _, name := range o.Names() {
		wanted := o.parts[name].digest
		there, err := out.digest(name)
		ours := err == nil && before[ledgerLine(there, name)]
		switch {
		case ours && there == wanted:
		case ours, errors.Is(err, fs.ErrNotExist):
			changed = append(changed, name)
		case err == nil && (there == wanted || isDefault(name)):
			// It is somebody else's, and will do: it stays theirs.
			continue
		default:
			foreign = append(foreign, filepath.Join(folder, name))
		}
		now = append(now, ledgerLine(wanted, name))
	}
	if foreign != nil {
		return fmt.Errorf("nothing was written, because this would overwrite what inresponse did not write. "+
			"Move it away, or choose another folder:\n%s", strings.Join(foreign[:min(len(foreign), 10)], "\n"))
	}

	// Until the end the ledger lists both builds, so that the next one knows every file if this one is cut short.
	if err := out.writeLedger(append(both, now...)); err != nil {
		return err
	}
	for _, name := range changed {
		if err := out.replace(name, func(w io.Writer) error { return copyFile(w, o, name) }); err != nil {
			return err
		}
	}
	for _, line := range both {
		if digest, name, _ := strings.Cut(line, "  "); !o.Has(name) {
			if err := out.removeStale(digest, name); err != nil {
				return err
			}
		}
	}
	return out.writeLedger(now)
}

// removeStale removes a file unless it was changed, and then the folders that it leaves empty.
func (f *outFolder) removeStale(digest, name string) error {
	if there, err := f.digest(name); err == nil && there == digest {
		if err := f.Remove(name); err != nil {
			return err
		}
	}
	for name = path.Dir(name); name != "." && name != "/"; name = path.Dir(name) {
		if info, err := f.Lstat(name); err == nil && info.IsDir() {
			_ = f.Remove(name) // this fails, as it should, if anything is left in it
		}
	}
	return nil
}

package site

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"testing/fstest"
	"time"
)

// Output holds a site's files by their slash-separated paths. They lie in one scratch file, so that a site may be
// larger than the memory, and nothing is published until all of it is there. It is a file system without folders.
type Output struct {
	scratch *os.File
	size    int64
	parts   map[string]part
	// err is the first failure to add a file, which fails the build.
	err error
}

// part is where a file lies in the scratch file.
type part struct {
	offset, size int64
	digest       string
}

func newOutput() (*Output, error) {
	scratch, err := os.CreateTemp("", "inresponse-*")
	if err != nil {
		return nil, fmt.Errorf("a build needs room in the folder for temporary files: %w", err)
	}
	// A killed build then leaves nothing behind. Windows refuses this until the file is closed.
	_ = os.Remove(scratch.Name())
	return &Output{scratch: scratch, parts: map[string]part{}}, nil
}

// Close frees the scratch file.
func (o *Output) Close() error {
	defer os.Remove(o.scratch.Name())
	return o.scratch.Close()
}

// Add adds a file.
func (o *Output) Add(name string, data []byte) {
	o.Create(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Create adds what write writes, which may read other files but not add any.
func (o *Output) Create(name string, write func(io.Writer) error) {
	if o.Has(name) {
		o.err = cmp.Or(o.err, fmt.Errorf("two files would both become %s: rename one of them", name))
		return
	}
	sum, end := sha256.New(), io.NewOffsetWriter(o.scratch, o.size)
	w := bufio.NewWriterSize(io.MultiWriter(end, sum), 16<<10)
	o.err = cmp.Or(o.err, write(w), w.Flush())
	size, _ := end.Seek(0, io.SeekCurrent) // it only does sums
	o.parts[name] = part{o.size, size, hex.EncodeToString(sum.Sum(nil))}
	o.size += size
}

// copy adds a file of another file system.
func (o *Output) copy(name string, files fs.FS, from string) {
	o.Create(name, func(w io.Writer) error { return copyFile(w, files, from) })
}

func copyFile(w io.Writer, files fs.FS, name string) error {
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}

// Has reports whether there is a file of that name.
func (o *Output) Has(name string) bool {
	_, has := o.parts[name]
	return has
}

// Names returns the files' names in order.
func (o *Output) Names() []string { return slices.Sorted(maps.Keys(o.parts)) }

// Read returns a file, or nil if there is none.
func (o *Output) Read(name string) []byte {
	data, err := fs.ReadFile(o, name)
	if !errors.Is(err, fs.ErrNotExist) {
		o.err = cmp.Or(o.err, err)
	}
	return data
}

// Open implements fs.FS.
func (o *Output) Open(name string) (fs.File, error) {
	p, has := o.parts[name]
	if !has {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return outputFile{io.NewSectionReader(o.scratch, p.offset, p.size), path.Base(name)}, nil
}

// outputFile is its own fs.FileInfo.
type outputFile struct {
	*io.SectionReader
	name string
}

func (f outputFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f outputFile) Name() string               { return f.name }
func (outputFile) Close() error                 { return nil }
func (outputFile) Mode() fs.FileMode            { return 0o444 }
func (outputFile) ModTime() time.Time           { return time.Time{} }
func (outputFile) IsDir() bool                  { return false }
func (outputFile) Sys() any                     { return nil }

// Files are files in memory, by their slash-separated paths.
type Files map[string][]byte

// Files reads all the files into memory.
func (o *Output) Files() Files {
	all := Files{}
	for name := range o.parts {
		all[name] = o.Read(name)
	}
	return all
}

// FS returns the files as a file system.
func (f Files) FS() fs.FS {
	files := fstest.MapFS{}
	for name, data := range f {
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

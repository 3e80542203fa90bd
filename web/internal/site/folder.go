package site

import (
	"io/fs"
	"os"
)

// folderFS is a folder that no link leads out of. It goes by the folder's absolute name at each use, so it outlasts
// the folder's being deleted and made again.
type folderFS string

func (f folderFS) Open(name string) (fs.File, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.FS().Open(name)
}

// Stat opens nothing, since opening a named pipe would block.
func (f folderFS) Stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return fs.Stat(root.FS(), name)
}

func (f folderFS) ReadDir(name string) ([]fs.DirEntry, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return fs.ReadDir(root.FS(), name)
}

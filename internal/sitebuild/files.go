package sitebuild

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

// fileSet holds files by their paths, which have forward slashes.
type fileSet map[string][]byte

// read adds the file at root, or all those under it, leaving out each file or folder whose name is not wanted.
func (f fileSet) read(from fs.FS, root string, isWanted func(name string) bool) error {
	return fs.WalkDir(from, root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && !isWanted(entry.Name()):
			return fs.SkipDir
		case !entry.IsDir() && isWanted(entry.Name()):
			f[name], err = fs.ReadFile(from, name)
		}
		return err
	})
}

func (f fileSet) write(dir string) error {
	for name, content := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// inScratchFolder lends work a folder that holds the files, and some extra ones.
func (f fileSet) inScratchFolder(extras fileSet, work func(root string) error) error {
	root, err := os.MkdirTemp("", "pyramid-site-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(root)
	maps.Copy(extras, f)
	if err := extras.write(root); err != nil {
		return err
	}
	return work(root)
}

// hash changes with any file's name or content, and with Go. The sources' hash
// names a release.
func (f fileSet) hash() string {
	listing := []byte(runtime.Version())
	for _, name := range slices.Sorted(maps.Keys(f)) {
		listing = fmt.Appendf(listing, "\n%s %s", name, contentHash(f[name]))
	}
	return contentHash(listing)
}

func contentHash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:8])
}

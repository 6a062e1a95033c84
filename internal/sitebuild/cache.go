package sitebuild

import (
	"encoding/gob"
	"errors"
	"os"
	"path/filepath"
)

// cached gives the files that are kept under a key in the user's cache folder, and
// builds them if there are none. Several processes may call it at once.
func cached(key string, build func() (fileSet, error)) (files fileSet, err error) {
	root, err := os.UserCacheDir()
	if err != nil {
		return build()
	}
	path := filepath.Join(root, "pyramid-daily", key+".gob")
	if files, err = readCache(path); err == nil {
		return files, nil
	}
	if files, err = build(); err == nil {
		_ = writeCache(path, files) // That costs only the time to build them again.
	}
	return files, err
}

func readCache(path string) (files fileSet, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	err = gob.NewDecoder(file).Decode(&files)
	return files, err
}

// writeCache writes beside path and renames, so that the file is whole or absent.
func writeCache(path string, files fileSet) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "draft-")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(gob.NewEncoder(draft).Encode(files), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

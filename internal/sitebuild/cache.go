package sitebuild

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/pyramid-daily/pyramid"
)

// Cached returns a folder that holds the site, and builds it only if these
// sources have not been built before. Several processes may call it at once.
func Cached(ctx context.Context) (dir string, err error) {
	sources, err := readSources(pyramid.SiteSources())
	if err != nil {
		return "", err
	}
	root, err := cacheRoot()
	if err != nil {
		return "", fmt.Errorf("finding a folder for the site: %w", err)
	}
	dir = filepath.Join(root, "site-"+sources.hash())
	if isBuilt(dir) {
		return dir, nil
	}
	return dir, buildAtomically(ctx, dir)
}

// buildAtomically builds beside dir and renames, so that dir is whole or absent.
func buildAtomically(ctx context.Context, dir string) error {
	draft, err := os.MkdirTemp(filepath.Dir(dir), "draft-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	if err := Build(ctx, draft); err != nil {
		return err
	}
	if err := os.Rename(draft, dir); err != nil && !isBuilt(dir) {
		// A cache cleaner has taken the files and left their folders.
		return errors.Join(os.RemoveAll(dir), os.Rename(draft, dir))
	}
	return nil
}

func isBuilt(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, "index.html"))
	return err == nil
}

func cacheRoot() (string, error) {
	if cache, err := os.UserCacheDir(); err == nil {
		if root := filepath.Join(cache, "pyramid-daily"); os.MkdirAll(root, 0o700) == nil {
			return root, nil
		}
	}
	root := filepath.Join(os.TempDir(), "pyramid-daily-"+strconv.Itoa(os.Getuid()))
	if err := os.MkdirAll(root, 0o700); err != nil {
		return "", err
	}
	// This fails on a folder that another user made first, and could have filled.
	return root, os.Chmod(root, 0o700)
}

// Package sitebuild builds the static site from its embedded sources, and
// serves it. Building needs the go command, and neither Node nor a network.
//
// Files under assets/ are named after their content and never change. The
// others (pages, the service worker, the manifest) must always be revalidated.
// NAME.br is NAME in Brotli, for a host to send in its place. Every link within
// the site is relative, so it works under any path.
package sitebuild

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"

	"github.com/pyramid-daily/pyramid"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

// Site is a built site.
type Site struct{ files fileSet }

// Open reads the site that [Site.Write] put in dir. With no dir it gives the
// command's own: the one that a release holds, or else one built from the sources.
func Open(ctx context.Context, dir string) (Site, error) {
	if dir != "" {
		return read(os.DirFS(dir), dir)
	}
	if held := pyramid.BuiltSite(); held != nil {
		return read(held, "the command")
	}
	files, err := buildRelease(ctx, pyramid.SiteSources())
	if err != nil {
		return Site{}, fmt.Errorf("building the site: %w", err)
	}
	return Site{files}, nil
}

func read(built fs.FS, where string) (Site, error) {
	files := fileSet{}
	err := files.read(built, ".", func(string) bool { return true })
	if _, hasIndex := files[indexFile]; err == nil && !hasIndex {
		err = errors.New("it has no " + indexFile)
	}
	if err != nil {
		return Site{}, fmt.Errorf("reading the site in %s: %w", where, err)
	}
	return Site{files}, nil
}

// Config returns the configuration that the site was written with.
func (s Site) Config() siteconfig.Config { return s.files.record().Config }

// Handler serves the site. The settings that are given replace those that it has.
func (s Site) Handler(config siteconfig.Config) (http.Handler, error) {
	files, err := s.files.configured(config)
	return newHandler(files), err
}

// Write puts the site into dir, which is made if it is missing, with settings as for [Site.Handler].
func (s Site) Write(dir string, config siteconfig.Config) error {
	files, err := s.files.configured(config)
	if err == nil {
		err = files.write(dir)
	}
	if err != nil {
		return fmt.Errorf("writing the site: %w", err)
	}
	return nil
}

// Package preview makes what is at an address for sharing. Chat apps and social sites
// run no script, so they get a page whose tags give the link a title, a description
// and a picture. A person's browser runs its script, and goes on to the game.
package preview

import (
	"bytes"
	"context"
	_ "embed"
	"html/template"
	"net/url"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/pyramid-daily/pyramid/internal/picture"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

const keptPictures = 64

//go:embed page.html
var pageText string

var page = template.Must(template.New("page").Parse(pageText))

// link is one kind of thing that is shared.
type link struct {
	// target leads to it in the game, once the id is added.
	target   string
	describe func(*Service, context.Context, string) (words, error)
	missing  words
}

// links are by the start of their address.
var links = map[string]link{
	"/r/": {"?result=", (*Service).describeResult, words{title: "There is no such result", description: "The link may have been cut short."}},
	"/c/": {"?challenge=", (*Service).describeChallenge, words{title: "A private challenge", description: "It is for the members of a league, or else the link is wrong."}},
	"/i/": {"#join=", (*Service).describeInvitation, words{title: "This invitation no longer works", description: "It is wrong, or has been replaced. Ask for a new one."}},
}

// Service makes previews. It sees only what a stranger with the link may.
type Service struct {
	services wiring.Services
	site     siteconfig.Config
	pictures *lru.Cache[picture.Picture, []byte]
}

// New returns a Service for a site.
func New(services wiring.Services, site siteconfig.Config) *Service {
	// lru.New fails only for a size below 1.
	pictures, _ := lru.New[picture.Picture, []byte](keptPictures)
	return &Service{services, siteconfig.Config{}.With(site), pictures}
}

// Page gives the HTML at an address. With an error, it is a page that says so.
func (s *Service) Page(ctx context.Context, prefix, id string) ([]byte, error) {
	link, path, picturePath := links[prefix], prefix+url.PathEscape(id), "/preview.png"
	said, err := link.describe(s, ctx, id)
	switch {
	case err == nil:
		picturePath = said.pictureAt(path)
	case problem.Is(err, problem.NotOpen):
		said = words{title: "A challenge that has not opened yet", description: "Come back when it does."}
	case problem.Is(err, problem.NotFound), problem.Is(err, problem.BadDate):
		said = link.missing
	default:
		said = words{title: "This cannot be shown just now", description: "Try again in a moment."}
	}
	var text bytes.Buffer
	_ = page.Execute(&text, map[string]any{ // The template is tested, and a bytes.Buffer does not fail.
		"Site": s.site, "Path": path, "PicturePath": picturePath, "Target": "../" + link.target + url.QueryEscape(id),
		"Title": said.title, "Description": said.description,
	})
	return text.Bytes(), err
}

// Picture gives the PNG of an address.
func (s *Service) Picture(ctx context.Context, prefix, id string) ([]byte, error) {
	said, err := links[prefix].describe(s, ctx, id)
	if err != nil {
		return nil, err
	}
	file, found := s.pictures.Get(said.picture)
	if !found {
		file = said.picture.PNG()
		s.pictures.Add(said.picture, file)
	}
	return file, nil
}

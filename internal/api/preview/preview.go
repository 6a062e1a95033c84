// Package preview serves a result's address for sharing. Chat apps and social sites
// run no script, so they get a page whose tags give the result a title, a description
// and a picture. A person's browser runs its script, and goes on to the game.
package preview

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"log/slog"
	"net/http"
	"net/url"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/picture"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

// The routes, which are read with GET or HEAD.
const (
	PagePath    = "/r/{id}"
	PicturePath = PagePath + "/picture.png"
)

const (
	// cacheControl is short, so that a hidden name or a strike soon shows.
	cacheControl = "public, max-age=300, stale-if-error=0"
	keptPictures = 64
)

//go:embed page.html
var pageText string

var page = template.Must(template.New("page").Parse(pageText))

type handler struct {
	services wiring.Services
	site     siteconfig.Config
	log      *slog.Logger
	pictures *lru.Cache[picture.Picture, []byte]
	// drawing admits one picture at a time, which leaves the processors to the players.
	drawing chan struct{}
}

// New returns the handler of everything under /r/.
func New(services wiring.Services, site siteconfig.Config, log *slog.Logger) http.Handler {
	// lru.New fails only for a size below 1.
	pictures, _ := lru.New[picture.Picture, []byte](keptPictures)
	h := &handler{services, siteconfig.Config{}.With(site), log, pictures, make(chan struct{}, 1)}
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+PagePath, h.servePage)
	mux.HandleFunc("GET "+PicturePath, h.servePicture)
	return mux
}

// lookUp sets the reply's caching, and returns its status and what to say.
func (h *handler) lookUp(w http.ResponseWriter, r *http.Request) (status int, _ words) {
	result, c, err := h.services.Catalog.Result(r.Context(), league.Reader{}, r.PathValue("id"))
	if err == nil {
		w.Header().Set("Cache-Control", cacheControl)
		return http.StatusOK, h.describe(result, c)
	}
	w.Header().Set("Cache-Control", "no-store")
	if problem.Is(err, problem.NotFound) {
		return http.StatusNotFound, words{title: "There is no such result", description: "The link may have been cut short."}
	}
	if r.Context().Err() == nil {
		h.log.ErrorContext(r.Context(), "request", "route", r.Pattern, "status", http.StatusServiceUnavailable, "error", err.Error())
	}
	return http.StatusServiceUnavailable, words{title: "This result cannot be shown just now", description: "Try again in a moment."}
}

func (h *handler) servePage(w http.ResponseWriter, r *http.Request) {
	status, said := h.lookUp(w, r)
	id := r.PathValue("id")
	path, picturePath := "/r/"+url.PathEscape(id), "/preview.png"
	if status == http.StatusOK {
		// Social sites keep a picture by its address, so another picture gets another.
		picturePath = path + "/picture.png?v=" + randomcode.Hash(fmt.Sprint(said.picture))[:8]
	}
	var text bytes.Buffer
	_ = page.Execute(&text, map[string]any{ // The template is tested, and a bytes.Buffer does not fail.
		"Site": h.site, "ID": id, "Path": path, "PicturePath": picturePath, "Title": said.title, "Description": said.description,
	})
	send(w, status, "text/html; charset=utf-8", text.Bytes())
}

func (h *handler) servePicture(w http.ResponseWriter, r *http.Request) {
	status, said := h.lookUp(w, r)
	if status != http.StatusOK {
		http.Error(w, said.title, status)
		return
	}
	file, found := h.pictures.Get(said.picture)
	if !found {
		select {
		case h.drawing <- struct{}{}:
		case <-r.Context().Done():
			return
		}
		file = h.draw(said.picture)
	}
	send(w, status, "image/png", file)
}

// draw ends the caller's turn at drawing. Many ask for a picture at once when its
// link is posted, so one who was ahead may have drawn it.
func (h *handler) draw(wanted picture.Picture) []byte {
	defer func() { <-h.drawing }()
	file, found := h.pictures.Get(wanted)
	if !found {
		file = wanted.PNG()
		h.pictures.Add(wanted, file)
	}
	return file
}

func send(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(body) // The client has gone.
}

package sitebuild

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
)

var sample = fileSet{
	"index.html":           []byte("<h1>Pyramid</h1>"),
	"sw.js":                []byte("// worker"),
	"manifest.webmanifest": []byte("{}"),
	"assets/engine-1.wasm": []byte(strings.Repeat("wasm", 500)),
	"assets/icon-1.png":    []byte("png"),

	"assets/engine-2.wasm":    []byte("wasm"),
	"assets/engine-2.wasm.br": []byte("ready-made"),
}

func request(t *testing.T, method, url string, header ...string) *httptest.ResponseRecorder {
	t.Helper()
	r, w := httptest.NewRequest(method, url, nil), httptest.NewRecorder()
	if header != nil {
		r.Header.Set(header[0], header[1])
	}
	newHandler(sample).ServeHTTP(w, r)
	return w
}

func TestHeaders(t *testing.T) {
	const forever = "public, max-age=31536000, immutable"
	for _, c := range []struct {
		url, contentType, cache string
		status                  int
	}{
		{"/?deal=617", "text/html; charset=utf-8", "no-cache", 200},
		{"/sw.js", "text/javascript; charset=utf-8", "no-cache", 200},
		{"/manifest.webmanifest", "application/manifest+json", "no-cache", 200},
		{"/assets/engine-1.wasm", "application/wasm", forever, 200},
		{"/assets/icon-1.png", "image/png", forever, 200},
		{"/assets/engine-0.wasm", "text/plain; charset=utf-8", "no-store", 404},
		{"/assets/", "text/plain; charset=utf-8", "no-store", 404},
	} {
		w := request(t, http.MethodGet, c.url)
		h := w.Header()
		if w.Code != c.status || h.Get("Content-Type") != c.contentType || h.Get("Cache-Control") != c.cache ||
			h.Get("Content-Security-Policy") != ContentSecurityPolicy {
			t.Errorf("%s: %d %v", c.url, w.Code, h)
		}
	}
}

func TestCompression(t *testing.T) {
	for accept, want := range map[string]string{"gzip, br": "br", "GZIP": "gzip", "br;q=0, gzip;q=0.5": "gzip", "zstd": "", "": ""} {
		w := request(t, http.MethodGet, "/assets/engine-1.wasm", "Accept-Encoding", accept)
		var body io.Reader = w.Body
		switch want {
		case "br":
			body = brotli.NewReader(body)
		case "gzip":
			body, _ = gzip.NewReader(body)
		}
		got, err := io.ReadAll(body)
		if encoding := w.Header().Get("Content-Encoding"); err != nil || encoding != want || string(got) != string(sample["assets/engine-1.wasm"]) {
			t.Errorf("Accept-Encoding %q: encoding %q, %d bytes, %v", accept, encoding, len(got), err)
		}
	}
}

func TestReadyMadeBrotliIsSentInPlaceOfItsFile(t *testing.T) {
	w := request(t, http.MethodGet, "/assets/engine-2.wasm", "Accept-Encoding", "br")
	if h := w.Header(); w.Body.String() != "ready-made" || h.Get("Content-Encoding") != "br" || h.Get("Content-Type") != "application/wasm" {
		t.Errorf("got %q, %v", w.Body, h)
	}
}

func TestRevalidation(t *testing.T) {
	tag := request(t, http.MethodGet, "/").Header().Get("ETag")
	if w := request(t, http.MethodGet, "/", "If-None-Match", tag); w.Code != http.StatusNotModified {
		t.Errorf("got %d for ETag %s", w.Code, tag)
	}
}

func TestOnlyReads(t *testing.T) {
	if w := request(t, http.MethodPost, "/"); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("got %d", w.Code)
	}
}

func TestOpenRefusesAFolderWithNoSite(t *testing.T) {
	if _, err := Open(t.Context(), t.TempDir()); err == nil {
		t.Error("no error")
	}
}

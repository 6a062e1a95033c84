package sitebuild

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

func TestOnlyTheEmbedMayBeFramed(t *testing.T) {
	site := newHandler(open(t, "").files)
	paths := []string{"/embed/", "/embed/x", "/missing"}
	for path := range site {
		paths = append(paths, path)
	}
	var framed []string
	for _, path := range paths {
		w := httptest.NewRecorder()
		site.ServeHTTP(w, httptest.NewRequest(http.MethodHead, path+"?deal=1", nil))
		policy, options := w.Header().Get("Content-Security-Policy"), w.Header().Get("X-Frame-Options")
		if policy == ContentSecurityPolicy && options == "DENY" {
			continue
		}
		framed = append(framed, path)
		if w.Code != http.StatusOK || options != "" || policy+"; frame-ancestors 'none'" != ContentSecurityPolicy {
			t.Errorf("%s: %d %v", path, w.Code, w.Header())
		}
	}
	if !slices.Equal(framed, []string{"/embed"}) {
		t.Errorf("%q may be framed", framed)
	}
}

func TestTheElementsScriptIsUnder3kBUncompressed(t *testing.T) {
	script := open(t, "").files["embed.js"]
	wantIn(t, string(script), "customElements.define")
	if len(script) >= 3000 {
		t.Errorf("embed.js has %d bytes", len(script))
	}
}

func TestTheServiceWorkerKeepsNothingOfTheEmbed(t *testing.T) {
	if worker := string(open(t, "").files[workerFile]); strings.Contains(worker, "embed") {
		t.Errorf("it names the embed: %s", worker)
	}
}

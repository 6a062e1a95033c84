package sitebuild

import (
	"encoding/json"
	"encoding/xml"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

var operators = siteconfig.Config{Name: `Bob's <"Peaks">`, Contact: "ops@example.com", TermsURL: "https://example.com/terms?a&b", URL: "https://pyramid.example"}

func open(t *testing.T, dir string) Site {
	t.Helper()
	site, err := Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	return site
}

// configured builds the real site, copies it with one configuration, and serves it with another.
func configured(t *testing.T, copied, served siteconfig.Config) (read func(path string) string) {
	t.Helper()
	dir := t.TempDir()
	if err := open(t, "").Write(dir, copied); err != nil {
		t.Fatal(err)
	}
	site, err := open(t, dir).Handler(served)
	if err != nil {
		t.Fatal(err)
	}
	return func(path string) string {
		reply := httptest.NewRecorder()
		site.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil))
		if reply.Code != http.StatusOK {
			return ""
		}
		return reply.Body.String()
	}
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%.3000s", part, text)
		}
	}
}

func TestTheConfigurationIsAlikeWhenBuiltAndWhenServed(t *testing.T) {
	built, served, usual := configured(t, operators, siteconfig.Config{}), configured(t, siteconfig.Config{}, operators), configured(t, siteconfig.Config{}, siteconfig.Config{})
	for _, path := range []string{"/", "/api.html", "/privacy", "/manifest.webmanifest", "/sitemap.xml", "/robots.txt", "/preview.png", "/sw.js"} {
		if built(path) != served(path) || built(path) == usual(path) {
			t.Errorf("%s does not follow the configuration", path)
		}
	}
	const name = "Bob&#39;s &lt;&#34;Peaks&#34;&gt;"
	wantIn(t, built("/"), "<title>"+name, `content="https://pyramid.example/preview.png"`, `name="application-name" content="`+name, `name="contact" content="mailto:ops@example.com"`, `rel="terms-of-service" href="https://example.com/terms?a&amp;b"`)
	wantIn(t, built("/privacy"), name+" has no adverts", `<a href="mailto:ops@example.com">ops@example.com</a>`, "terms of use")
	wantIn(t, usual("/privacy"), "has not given a way to contact them")
	var manifest struct{ Name string }
	if err := json.Unmarshal([]byte(built("/manifest.webmanifest")), &manifest); err != nil || manifest.Name != operators.Name {
		t.Errorf("the manifest names %q: %v", manifest.Name, err)
	}
	// The service worker installs only pages of its own release.
	wantIn(t, built("/sw.js"), regexp.MustCompile(`name="release" content="(\w+)"`).FindStringSubmatch(built("/"))[1])
	if built("/"+recordFile) != "" || usual("/sitemap.xml") != "" {
		t.Error("the templates, or a sitemap with no addresses, are served")
	}
}

func TestTheSitemapsPagesStandAloneAndLinkToWhatExists(t *testing.T) {
	read := configured(t, operators, siteconfig.Config{})
	var sitemap struct {
		URLs []string `xml:"url>loc"`
	}
	if err := xml.Unmarshal([]byte(read("/sitemap.xml")), &sitemap); err != nil || len(sitemap.URLs) < 5 {
		t.Fatal(sitemap, err)
	}
	wantIn(t, read("/robots.txt"), "Sitemap: "+operators.URL+"/sitemap.xml")
	// The one address under /api/ that a page links to. A crawler may go by the first rule that matches.
	wantIn(t, read("/robots.txt"), "Allow: /api/v1/openapi.json\nDisallow: /api/\n")
	for _, url := range sitemap.URLs {
		path := strings.TrimPrefix(url, operators.URL)
		page := read(path)
		wantIn(t, page, `<link rel="canonical" href="`+url+`">`)
		wantIn(t, page, `content="`+operators.URL+`/preview.png"`)
		isApp := path == "/" || path == "/solver"
		if strings.Contains(page, "<script") != (isApp || path == "/api.html") || strings.Contains(read("/sw.js"), `"`+path[1:]) != isApp {
			t.Errorf("only an app has both a script and the service worker to answer for it, and %s is wrong", path)
		}
		// A link that began with a slash would lead out of a site that lies under a path.
		for _, link := range regexp.MustCompile(`(?:href|src)="(?:\./)?([^"#:]*)"`).FindAllStringSubmatch(page, -1) {
			if read("/"+link[1]) == "" && link[1] != "api/v1/openapi.json" && link[1] != "feed.xml" {
				t.Errorf("%s links to %s, which is missing", path, link[1])
			}
		}
	}
}

func TestTheOddsPageHasTheManualsFigures(t *testing.T) {
	page, pageErr := os.ReadFile("../../" + plainDir + "/odds.html")
	manual, manualErr := os.ReadFile("../../docs/inside/difficulty.md")
	figures := regexp.MustCompile(`<td class="figure">(.*?)</td>`).FindAllSubmatch(page, -1)
	if pageErr != nil || manualErr != nil || len(figures) == 0 {
		t.Fatal(pageErr, manualErr, figures)
	}
	for _, figure := range figures {
		wantIn(t, string(manual), "| "+string(figure[1])+" |")
	}
}

package server_test

import (
	"image"
	"image/png"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
)

// noisyLogo is the largest that can be kept, since noise does not compress.
func noisyLogo(t *testing.T) (path string) {
	noise := image.NewNRGBA(image.Rect(0, 0, 384, 96))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	var file strings.Builder
	_ = png.Encode(&file, noise)
	return clitest.WriteFile(t, file.String())
}

func TestALogoIsKeptWithoutItsFileAndTravelsWithAnExport(t *testing.T) {
	t.Parallel()
	source, target, file := managedFolder(t), managedDynamo(t), noisyLogo(t)
	startupNotes(t, append(source.flags, "--logo", file, "--accent", "7a1fa2", "--theme", "reef", "--home-url", "https://www.portal.example/games")...)
	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}
	kept := source.dump()
	for want, args := range map[string][]string{
		"no such file":                    {"logo", file},
		"save it as a PNG":                {"logo", clitest.WriteFile(t, "<svg/>")},
		"give a file and not an address":  {"logo", "https://portal.example/logo.png"},
		"could not be read":               {"accent", "#ffee00"},
		"neither classic nor reef":        {"theme", "space"},
		"starts with https://":            {"home-url", "javascript:alert(1)"},
		"neither classic nor parent-pair": {"daily-rules", "one-pass"},
	} {
		source.admin("", append([]string{"set"}, args...)...).Expect(t, 2, want)
	}
	if !reflect.DeepEqual(kept, source.dump()) {
		t.Error("a refused value was stored")
	}

	target.admin(source.admin("", "export", "-").Stdout, "import", "-").Expect(t, 0)
	target.admin("", "settings").Expect(t, 0, "logo          a picture of ", "theme         reef\n")
	dir := t.TempDir()
	clitest.Run(t, "", append([]string{"site", dir}, target.flags...)...).Expect(t, 0)
	logos, _ := filepath.Glob(filepath.Join(dir, "assets", "logo-*.png"))
	if len(logos) != 1 {
		t.Fatal(logos)
	}
	for name, parts := range map[string][]string{
		"index.html": {filepath.Base(logos[0]), "assets/accent-", `name="theme" content="reef"`},
		"rules.html": {filepath.Base(logos[0]), "assets/accent-", `<a href="https://www.portal.example/games">portal.example</a>`},
		"sw.js":      {filepath.Base(logos[0]), "assets/accent-"},
	} {
		for _, part := range parts {
			if !strings.Contains(string(must(os.ReadFile(filepath.Join(dir, name)))), part) {
				t.Errorf("%s lacks %s", name, part)
			}
		}
	}
	target.admin("", "set", "logo", "").Expect(t, 0, `was "a picture of `, `is now ""`)
}

func TestDailyRulesHoldOnlyForDatesNotYetDealt(t *testing.T) {
	t.Parallel()
	folder := managedFolder(t)
	server := startServer(t, append(folder.flags, "--secret", apitest.Secret)...)
	server.Get("/daily/2026-12-13").Want(200, "rules", "classic")
	folder.admin("", "set", "daily-rules", "parent-pair").Expect(t, 0, "Dailies already dealt stay")
	server.Get("/daily/2026-12-13").Want(200, "rules", "classic")
	if grades := gradesOfWeek(server, 14); grades != risingWeek {
		t.Errorf("the grades are %s", grades)
	}
	par, win := server.Get("/daily/today").Want(200, "rules", "parent-pair").Text("par"), server.Win(today)
	server.Post("/verify", apitest.Object{"date": today, "log": win}).Want(200, "status", "won")
	server.NewPlayer("Ibis").Post(resultsPath, apitest.Object{"log": win}).Want(201, "moves", par, "medal", "perfect")
	server.stop(t)

	clitest.Run(t, "", serveArgs(t, append(folder.flags, "--daily-rules", "classic")...)...).Expect(t, 2, "pyramid admin set daily-rules classic")
	folder.admin("", "set", "daily-rules", "").Expect(t, 0, `is now "classic"`)
	folder.admin("", "recount", today).Expect(t, 0, "replayed 1 result and made 0 repairs")
	later := startServer(t, append(folder.flags, "--now", "2026-12-28T09:00:00Z")...)
	later.Get("/daily/today").Want(200, "rules", "classic")
	clitest.Run(t, "", "audit", later.url, today).Expect(t, 0, "replayed 1 game. Every score and rank is right.")
}

func TestADatesLinkLeadsACrawlerToItsPictureAndABrowserToTheGame(t *testing.T) {
	t.Parallel()
	server := startServer(t, "--data", t.TempDir(), "--first-date", today, "--public-url", "https://portal.example/pyramid")
	reply, _ := server.page(t, "/pyramid/?date="+today+"&utm_source=chat")
	const picture = "https://portal.example/pyramid/c/daily-" + today + "/picture.png"
	for _, path := range []string{reply.Header.Get("Location"), "/pyramid/feed.xml"} {
		if _, text := server.page(t, path); !strings.Contains(text, picture) {
			t.Errorf("%s: %s", path, text)
		}
	}
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, server.url+"/pyramid/?date="+today, nil)
	request.Header.Set("Sec-Fetch-Dest", "document")
	direct, err := http.DefaultTransport.RoundTrip(request)
	if err != nil || direct.Body.Close() != nil || direct.StatusCode != http.StatusOK {
		t.Error(direct, err)
	}
}

package preview_test

import (
	"bytes"
	"html"
	"image/png"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/api/preview"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

type world struct {
	apitest.Server
	t        *testing.T
	previews http.Handler
}

func newWorld(t *testing.T, adjustments ...func(*wiring.Settings)) world {
	s := apitest.NewServer(t, storetest.Local(t), adjustments...)
	previews := preview.New(s.Services, siteconfig.Config{Name: "Tri & Peaks", URL: apitest.PublicURL})
	return world{s, t, api.New(api.Config{Services: s.Services, Previews: previews, Log: apitest.Quiet}, api.Everything)}
}

func (w world) play(name, log string) (id string) {
	return w.NewPlayer(name).Post("/daily/today/results", apitest.Object{"log": log, "resign": true}).Want(201).Text("id")
}

func (w world) fetch(url string, status int) *httptest.ResponseRecorder {
	w.t.Helper()
	reply := httptest.NewRecorder()
	w.previews.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, url, nil))
	if isCached := strings.HasPrefix(reply.Header().Get("Cache-Control"), "public"); reply.Code != status || isCached != (status == 200) {
		w.t.Fatalf("%s: %d, %v", url, reply.Code, reply.Header())
	}
	return reply
}

var openGraphTag = regexp.MustCompile(`<meta property="og:(\S+)" content="([^"]*)">`)

func (w world) tags(resultID string) map[string]string { return w.tagsAt("/r/" + resultID) }

func (w world) tagsAt(path string) map[string]string {
	tags := map[string]string{}
	for _, tag := range openGraphTag.FindAllStringSubmatch(w.fetch(path, 200).Body.String(), -1) {
		tags[tag[1]] = html.UnescapeString(tag[2])
	}
	return tags
}

func (w world) picture(id string) []byte { return w.fetch(w.tags(id)["image"], 200).Body.Bytes() }

func TestEachResultHasItsOwnWordsAndPicture(t *testing.T) {
	w := newWorld(t)
	win := w.Win("today")
	struck := w.play("Bot", win)
	if err := w.Services.Boards.SetStruck(t.Context(), struck, true); err != nil {
		t.Fatal(err)
	}
	pictures := map[string]bool{}
	for id, want := range map[string][2]string{
		w.play("Ibis", win):      {"Match Ibis’s 54 moves on Tri & Peaks #359", "A perfect game, at par. Can you match it?"},
		w.play("山田", "D U "+win): {"Beat 山田’s 56 moves on Tri & Peaks #359", "2 over the par of 54. Can you beat it?"},
		w.play("Oryx", "6h+7s"):  {"Oryx gave up on Tri & Peaks #359 with 26 cards left", "Gave up after 1 move. Can you win it?"},
		struck:                   {"A result for Tri & Peaks #359 was removed", "The site’s operator struck this result. You can still play the deal."},
	} {
		tags := w.tags(id)
		if got := [2]string{tags["title"], tags["description"]}; got != want || tags["url"] != apitest.PublicURL+"/r/"+id {
			t.Errorf("got %q at %s, want %q", got, tags["url"], want)
		}
		file := w.picture(id)
		if size, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || size.Width != 1200 || size.Height != 630 || len(file) > 300_000 || pictures[string(file)] {
			t.Errorf("%s: a picture of %d bytes, %v: %v", id, len(file), size, err)
		}
		pictures[string(file)] = true
	}
}

func TestAnUnnamedWinnerDaresAsAFriendAndIsRankedAmongTen(t *testing.T) {
	w := newWorld(t)
	for range 9 {
		w.play("Ibis", "D")
	}
	unnamed := w.As(w.Post("/players", apitest.Object{"name": "Oryx", "anonymous": true}).Want(201))
	id := unnamed.Post("/daily/today/results", apitest.Object{"log": "D U " + w.Win("today")}).Want(201).Text("id")
	tags := w.tags(id)
	if tags["title"] != "Beat a friend’s 56 moves on Tri & Peaks #359" || !strings.Contains(tags["description"], "Ranked 1 of 10.") {
		t.Error(tags)
	}
}

func TestAPreviewSpoilsNothing(t *testing.T) {
	w := newWorld(t)
	one, other := w.play("Ibis", "6h+7s D"), w.play("Ibis", "D 6h+7s")
	w.Clock.Set("2027-01-01T00:00:00Z")
	if page := w.fetch("/r/"+one, 200).Body.String(); strings.Contains(page, "7s D") || !bytes.Equal(w.picture(one), w.picture(other)) {
		t.Errorf("two games with one score can be told apart:\n%s", page)
	}
}

func TestNamesStayTextAndFollowModeration(t *testing.T) {
	w := newWorld(t)
	const name = `"><script>{{.}}</script>`
	id := w.play(name, "D")
	named := w.tags(id)
	if page := w.fetch("/r/"+id, 200).Body.String(); !strings.HasPrefix(named["title"], name) || strings.Count(page, "<script") != 1 {
		t.Error(page)
	}
	namedPicture := w.picture(id)
	if err := w.Services.Moderation.SetHidden(t.Context(), id[len("2026-12-25-"):], true); err != nil {
		t.Fatal(err)
	}
	if hidden := w.tags(id); !strings.HasPrefix(hidden["title"], "A player gave up") || hidden["image"] == named["image"] || bytes.Equal(w.picture(id), namedPicture) {
		t.Errorf("once hidden: %v", hidden)
	}
}

func TestAWrongLinkIsNotFoundAndNotKept(t *testing.T) {
	w := newWorld(t)
	for _, id := range []string{"2026-12-25-7gq2mxk4pd0c9r1v", "2030-01-01-7gq2mxk4pd0c9r1v", "%22%3E%3Cb%3E"} {
		if page := w.fetch("/r/"+id, 404).Body.String(); !strings.Contains(page, "no such result") || strings.Contains(page, "<b>") {
			t.Error(page)
		}
		w.fetch("/r/"+id+"/picture.png", 404)
	}
}

func TestEachKindOfChallengeIsNamed(t *testing.T) {
	w := newWorld(t)
	ibis := w.NewPlayer("Ibis")
	play := func(id string) string {
		return ibis.Post("/challenges/"+id+"/results", apitest.Object{"log": "", "resign": true}).Want(201).Text("id")
	}
	made := func(league string) string {
		return ibis.Post("/challenges", apitest.Object{"deal": 1, "goal": "cards:K", "league": league}).Want(201).Text("id")
	}
	for id, want := range map[string]string{
		"bonus-today": "Ibis gave up on Tri & Peaks bonus #359 with 500 points to go",
		made(""):      "Ibis gave up on a Tri & Peaks challenge with 4 cards left",
	} {
		if got := w.tags(play(id))["title"]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	w.fetch("/r/"+play(made(ibis.Post("/leagues", apitest.Object{"name": "Club"}).Want(201).Text("id"))), 404)
}

func TestAPlayerAtADeadEndIsNotSaidToHaveGivenUp(t *testing.T) {
	const deadEnd = "D U D 5h+8d D Ac+Qd D D U D 3d+Tc D 4c+9d D Ah+Qc D D 5d+8s D 3s+Th D D D D D D D D 5s+8c 2h+Jd 4d+9c Kc D D D 6s+7h D D D D"
	w := newWorld(t)
	ibis := w.NewPlayer("Ibis")
	path := "/challenges/" + ibis.Post("/challenges", apitest.Object{"deal": 34971, "rules": "one-pass"}).Want(201).Text("id")
	id := ibis.Post(path+"/results", apitest.Object{"log": deadEnd, "resign": true}).Want(201, "wasStuck", "true").Text("id")
	w.Get(path+"/leaderboard").Want(200, "entries.0.wasStuck", "true")
	if got, want := w.tags(id)["title"], "Ibis got stuck on a Tri & Peaks challenge with 15 cards left"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAChallengeAndAnInvitationHaveTheirOwnPages(t *testing.T) {
	w := newWorld(t)
	ibis, unnamed := w.NewPlayer("Ibis"), w.As(w.Post("/players", apitest.Object{"name": "Oryx", "anonymous": true}).Want(201))
	named := ibis.Post("/challenges", apitest.Object{"deal": 1, "goal": "score:10", "name": "<Kings>"}).Want(201).Text("id")
	nameless := unnamed.Post("/challenges", apitest.Object{"deal": 1, "goal": "score:10"}).Want(201).Text("id")
	club := ibis.Post("/leagues", apitest.Object{"name": "Breakfast club"}).Want(201)
	invite := club.Text("inviteCode")
	for path, want := range map[string][2]string{
		"/c/" + named:         {"Play a Tri & Peaks challenge: <Kings>", "../?challenge=" + named},
		"/c/" + nameless:      {"Play a Tri & Peaks challenge", "../?challenge=" + nameless},
		"/c/bonus-2026-12-25": {"Play Tri & Peaks bonus #359", "../?challenge=bonus-2026-12-25"},
		"/i/" + invite:        {"Join Breakfast club on Tri & Peaks", "../#join=" + invite},
	} {
		tags, page := w.tagsAt(path), w.fetch(path, 200).Body.String()
		if tags["title"] != want[0] || tags["url"] != apitest.PublicURL+path || strings.Contains(page, "Oryx") || !strings.Contains(page, `href="`+want[1]+`"`) {
			t.Errorf("want %q:\n%s", want, page)
		}
		if _, err := png.DecodeConfig(w.fetch(tags["image"], 200).Body); err != nil {
			t.Error(path, err)
		}
	}

	// A member's browser must still be sent on to an event, of which a stranger learns nothing.
	event := ibis.Post("/challenges", apitest.Object{"deal": 1, "goal": "score:10", "name": "Cup", "league": club.Text("id")}).Want(201).Text("id")
	if page := w.fetch("/c/"+event, 404).Body.String(); strings.Contains(page, "Cup") || !strings.Contains(page, "../?challenge="+event) {
		t.Error(page)
	}
	ibis.Post("/leagues/"+club.Text("id")+"/invite-code", nil).Want(201)
	if page := w.fetch("/i/"+invite, 404).Body.String(); strings.Contains(page, "Breakfast") {
		t.Error(page)
	}
}

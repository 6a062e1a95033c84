package leaderboard_test

import (
	"encoding/base64"
	"net/http"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func (w world) newUnnamed(name string) apitest.Client {
	return w.As(w.Post("/players", object{"name": name, "anonymous": true}).Want(201))
}

// wantNoTrace fails if a reply, or the cursor in it, holds any of some texts.
func (w world) wantNoTrace(reply apitest.Reply, secrets ...string) {
	w.t.Helper()
	cursor, _ := base64.RawURLEncoding.DecodeString(reply.Text("next"))
	for _, secret := range secrets {
		if strings.Contains(string(reply.Body)+string(cursor), secret) {
			w.t.Errorf("%q is in %s %s", secret, reply.Body, cursor)
		}
	}
}

func TestStrangersLearnNeitherTheNameNorTheIDOfAnUnnamedPlayer(t *testing.T) {
	w := newWorld(t, storetest.Local(t))
	ibis, oryx, stranger := w.newUnnamed("Ibis"), w.NewPlayer("Oryx"), w.NewPlayer("Lynx")
	friends := ibis.Post("/challenges", object{"deal": 1, "closesAt": "2026-12-26T00:00:00Z"}).Want(201, "createdBy.id", ibis.ID).Text("id")
	shared := map[string]string{}
	for _, id := range []string{"daily-" + today, "daily-2026-12-24", "bonus-" + today, friends} {
		shared[id] = ibis.Post("/challenges/"+id+"/results", givingUp).Want(201, "unnamed", "true", "player.name", "Ibis").Text("id")
		oryx.Post("/challenges/"+id+"/results", givingUp).Want(201, "unnamed", absent)
	}
	w.Clock.Set(afterTheClose)
	seen := []string{"Ibis", ibis.ID}
	for id, link := range shared {
		path := "/challenges/" + id
		for _, viewer := range []apitest.Client{w.Client, stranger} {
			for _, route := range []string{path, path + "/leaderboard?limit=1", path + "/games?limit=1", "/results/" + link} {
				w.wantNoTrace(viewer.Get(route).Want(200), seen...)
			}
		}
		first := w.Get(path+"/leaderboard?limit=1").Want(200, "entries.0.id", link)
		w.Get(path+"/leaderboard?cursor="+first.Text("next")).Want(200, "entries.*.player.name", "Oryx")
		// One board's mask is on no other.
		seen = append(seen, link[strings.LastIndexByte(link, '-')+1:])
		// Nor can somebody who knows the player's id find the row.
		w.Get("/results/"+link[:strings.LastIndexByte(link, '-')+1]+ibis.ID).Refused(404, "not_found")
	}
	path := "/challenges/" + friends
	w.Get(path+"/leaderboard").Want(200, "entries.0.player.id", w.Get(path).Text("createdBy.id"))
	oryx.Get(path).Want(200, "createdBy.name", "Ibis")
	oryx.Get(path+"/leaderboard").Want(200, "entries.*.player.name", "Ibis Oryx")

	ibis.Delete("/me").Want(204)
	w.wantNoTrace(w.Get(boardPath).Want(200, "entries.0.id", shared["daily-"+today]), ibis.ID)
}

func TestALeaguesTableDoesNotLeadToANamelessRow(t *testing.T) {
	w := newWorld(t, storetest.Local(t))
	ibis := w.newUnnamed("Ibis")
	league := ibis.Post("/leagues", object{"name": "Breakfast"}).Want(201).Text("id")
	ibis.Post(resultsPath, givingUp).Want(201)
	named := ibis.Get("/leagues/"+league+"/daily/today").Want(200, "entries.0.player.name", "Ibis")
	w.wantNoTrace(w.Get(boardPath).Want(200, "entries.#", "1"), named.Text("entries.0.id"), named.Text("entries.0.player.id"))
}

func TestALinkOutlastsAChangeOfMind(t *testing.T) {
	w := newWorld(t, storetest.Local(t))
	ibis := w.NewPlayer("Ibis")
	named := ibis.Post(resultsPath, givingUp).Want(201).Text("id")
	ibis.Do(http.MethodPatch, "/me", object{"anonymous": true}).Want(200)
	masked := ibis.Get("/me/results/today").Want(200, "unnamed", "true").Text("id")
	w.wantNoTrace(w.Get(boardPath).Want(200, "entries.0.id", masked), ibis.ID, "Ibis")
	w.wantNoTrace(w.Get("/results/"+named).Want(200, "id", masked), ibis.ID, "Ibis")
	ibis.Do(http.MethodPatch, "/me", object{"anonymous": false}).Want(200)
	w.Get("/results/"+masked).Want(200, "id", named, "player.name", "Ibis")
}

func TestTheChoiceToBeUnnamedHoldsThroughASignIn(t *testing.T) {
	w := newWorld(t, storetest.Local(t))
	ibis := w.NewPlayer("Ibis")
	signIn := func(anonymous bool) apitest.Client {
		code := ibis.Post("/me/link-codes", nil).Want(201).Text("code")
		return w.As(w.Post("/tokens", object{"linkCode": code, "anonymous": anonymous}).Want(201))
	}
	signIn(true).Post(resultsPath, givingUp).Want(201, "unnamed", "true")
	// A device that has made no such choice does not undo the account's.
	signIn(false).Get("/me").Want(200, "anonymous", "true")
	w.wantNoTrace(w.Get(boardPath).Want(200, "entries.#", "1"), ibis.ID, "Ibis")
}

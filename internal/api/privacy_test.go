package api_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// owner is a player with something of every kind.
type owner struct {
	apitest.Client
	league, invite, device, passkey, etag string
}

func newOwner(s apitest.Server) owner {
	o := owner{Client: s.NewPlayer("Ibis")}
	winOn(s, o.Client, today, 0)
	made := o.Post("/leagues", object{"name": "Breakfast"}).Want(201)
	o.league, o.invite = made.Text("id"), made.Text("inviteCode")
	o.device = o.Get("/me/devices").Text("entries.0.id")
	_, o.passkey = addPasskey(o.Client)
	o.etag = makeCheckpoint(o.Client, "free", object{"deal": 617, "log": "D"}).Want(201).Header.Get("ETag")
	return o
}

// eachPrivateRoute calls every route that takes a token, with the owner's ids in its path.
func (o owner) eachPrivateRoute(caller apitest.Client, check func(api.Route, apitest.Reply)) {
	fill := strings.NewReplacer("{date}", today, "{slot}", "free", "{playerId}", o.ID,
		"leagues/{id}", "leagues/"+o.league, "devices/{id}", "devices/"+o.device, "passkeys/{id}", "passkeys/"+o.passkey)
	bodies := map[string]any{
		"PATCH /me": object{"name": "Changed"}, "POST /leagues": object{"name": "Changed"}, "POST /challenges": object{"deal": 1},
		"PATCH /leagues/{id}":        object{"name": "Changed"},
		"POST /daily/{date}/results": givingUp, "POST /challenges/{id}/results": givingUp, "PUT /me/checkpoints/{slot}": object{"deal": 1, "log": ""},
	}
	var last api.Route
	for _, route := range api.Routes() {
		if route.Method == http.MethodDelete && route.Path == "/me" {
			last = route
		} else if route.Access == api.Private || route.Access == api.Readers && !league.IsReadKey(caller.Token) {
			check(route, caller.With("If-Match", o.etag).Do(route.Method, fill.Replace(route.Path), bodies[nameOf(route)]))
		}
	}
	check(last, caller.Delete("/me"))
}

func TestPrivateRoutesNeedALiveToken(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, table store.Table) {
		o := newOwner(s)
		revoked, deleted, forged := secondDevice(s, o.Client), s.NewPlayer("Gone"), s.NewPlayer("Oryx")
		revoked.Delete("/me/devices/current").Want(204)
		deleted.Delete("/me").Want(204)
		forged.Token = strings.Replace(forged.Token, forged.ID, o.ID, 1)
		bot := s.Client
		bot.Token = o.Post("/leagues/"+o.league+"/read-key", nil).Want(201).Text("readKey")
		before := storetest.Dump(t, table)
		for _, caller := range []apitest.Client{s.Client, revoked, deleted, forged, bot, s.With("Authorization", "Basic "+o.Token), s.With("Cookie", "pyramid_token="+o.Token)} {
			o.eachPrivateRoute(caller, func(_ api.Route, reply apitest.Reply) { reply.Refused(401, "unauthorized") })
		}
		wantUnchanged(t, table, before)
	})
}

func TestAnotherPlayerReadsAndChangesNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, table store.Table) {
		o := newOwner(s)
		before := storetest.Dump(t, table)
		o.eachPrivateRoute(s.NewPlayer("Oryx"), func(route api.Route, reply apitest.Reply) {
			if strings.Contains(route.Path, "{id}") {
				reply.Refused(404, "not_found")
			}
			for _, private := range []string{o.ID, "Ibis", "Breakfast", o.invite, o.device, o.passkey, strings.Trim(o.etag, `"`), s.Win(today)} {
				if bytes.Contains(reply.Body, []byte(private)) {
					t.Errorf("%s %s shows %q", route.Method, route.Path, private)
				}
			}
		})
		after := storetest.Dump(t, table)
		for key, item := range before {
			if !after[key].Exists() || after[key].Revision != item.Revision {
				t.Errorf("%s was changed", key)
			}
		}
	})
}

func TestSecretsAreNeitherStoredNorLogged(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, table store.Table) {
		var log bytes.Buffer
		anyone := apitest.New(t, api.New(api.Config{Services: s.Services, Log: slog.New(slog.NewJSONHandler(&log, nil))}, api.Everything))
		ibis := anyone.NewPlayer("Ibis")
		code, key := linkCode(ibis), recoveryKey(ibis)
		linked := anyone.Post("/tokens", key).Want(201)
		ibis.Get(todayPath + "?token=" + ibis.Token).Want(200)
		anyone.Get("/results/" + ibis.Token).Want(404)
		if id := linked.Header.Get("X-Request-Id"); id == "" || !strings.Contains(log.String(), `"requestId":"`+id+`"`) {
			t.Errorf("request %q is not in the log: %s", id, &log)
		}
		var stored strings.Builder
		for itemKey, item := range storetest.Dump(t, table) {
			fmt.Fprintln(&stored, itemKey, string(item.Data))
		}
		kept := log.String() + stored.String()
		for _, secret := range []any{ibis.Token[len(ibis.ID):], linked.Text("token")[len(ibis.ID):], code["linkCode"], key["recoveryKey"], apitest.Secret, "192.0.2.1"} {
			if text := secret.(string); strings.Contains(kept, text) || strings.Contains(kept, strings.ReplaceAll(text, "-", "")) {
				t.Errorf("%s is stored or logged", text)
			}
		}
	})
}

func TestAnAddressCannotBeWorkedOutFromTheTable(t *testing.T) {
	limitKey := func(secret string) string {
		table := storetest.Local(t)
		apitest.NewServer(t, table, withSecret(secret)).From("127.0.0.1:1").Post("/tokens", object{"linkCode": "wrong"}).Want(401)
		return fmt.Sprint(slices.Collect(maps.Keys(storetest.Dump(t, table))))
	}
	key, plainHash := limitKey("one"), fmt.Sprintf("%x", sha256.Sum256([]byte("127.0.0.1/32")))
	if !strings.Contains(key, "LIMIT#") || strings.Contains(key, plainHash[:32]) || key == limitKey("another") {
		t.Errorf("%s does not depend on the secret", key)
	}
}

package api_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// A doomed player has something of every kind, and is about to be deleted.
// Their client calls a server whose writes can be held up.
type doomed struct {
	apitest.Client
	// anyone calls that server too, and friend one that is never held up.
	anyone, friend apitest.Client
	invite         object
	league, etag   string
}

// writingRoutes prepares, for each route that stores something for a player, a request that does.
var writingRoutes = map[string]func(d doomed) func() apitest.Reply{
	"POST /daily/{date}/results": func(d doomed) func() apitest.Reply {
		return d.later(http.MethodPost, "/daily/2026-12-01/results", givingUp)
	},
	"POST /players/{id}/reports": func(d doomed) func() apitest.Reply {
		return d.later(http.MethodPost, "/players/"+d.friend.ID+"/reports", nil)
	},
	"POST /challenges": func(d doomed) func() apitest.Reply {
		return d.later(http.MethodPost, "/challenges", object{"deal": 1, "goal": "score:5"})
	},
	"DELETE /challenges/{id}": func(d doomed) func() apitest.Reply {
		_, path := newChallenge(d.Client, object{"deal": 1, "goal": "score:5", "league": strings.TrimPrefix(d.league, "/leagues/")})
		return d.later(http.MethodDelete, path, nil)
	},
	"POST /challenges/{id}/results": func(d doomed) func() apitest.Reply {
		// A late one, since a ranked result is meant to outlive its player.
		_, path := newChallenge(d.friend, object{"deal": 1, "goal": "score:5", "closesAt": "2026-12-25T09:00:00.000001Z"})
		return d.later(http.MethodPost, path+"/results", givingUp)
	},
	"DELETE /leagues/{id}/read-key": func(d doomed) func() apitest.Reply { return d.later(http.MethodDelete, d.league+"/read-key", nil) },
	"POST /leagues/{id}/read-key":   func(d doomed) func() apitest.Reply { return d.later(http.MethodPost, d.league+"/read-key", nil) },
	"PATCH /me":                     func(d doomed) func() apitest.Reply { return d.later(http.MethodPatch, "/me", object{"name": "Oryx"}) },
	"POST /me/merge": func(d doomed) func() apitest.Reply {
		guest := d.friend.NewPlayer("Guest")
		guest.Post("/daily/2026-12-01/results", givingUp).Want(201)
		makeCheckpoint(guest, today, object{"deal": 1, "log": "D"}).Want(201)
		newLeague(guest)
		newChallenge(guest, object{"deal": 1, "goal": "score:5"})
		return d.later(http.MethodPost, "/me/merge", object{"token": guest.Token})
	},
	"POST /tokens":                func(d doomed) func() apitest.Reply { return d.signingIn("/tokens") },
	"POST /tokens/preview":        func(d doomed) func() apitest.Reply { return d.signingIn("/tokens/preview") },
	"POST /me/link-codes":         func(d doomed) func() apitest.Reply { return d.later(http.MethodPost, "/me/link-codes", nil) },
	"POST /me/recovery-key":       func(d doomed) func() apitest.Reply { return d.later(http.MethodPost, "/me/recovery-key", nil) },
	"POST /me/recovery-key/draft": func(d doomed) func() apitest.Reply { return d.later(http.MethodPost, "/me/recovery-key/draft", nil) },
	"POST /me/recovery-key/confirm": func(d doomed) func() apitest.Reply {
		return d.later(http.MethodPost, "/me/recovery-key/confirm", draftKey(d.Client))
	},
	"POST /me/passkeys/options": func(d doomed) func() apitest.Reply { return d.later(http.MethodPost, "/me/passkeys/options", nil) },
	"POST /me/passkeys": func(d doomed) func() apitest.Reply {
		_, answer := d.MakePasskey(apitest.PublicURL)
		return d.later(http.MethodPost, "/me/passkeys", answer)
	},
	"DELETE /me/passkeys/{id}": func(d doomed) func() apitest.Reply {
		_, id := addPasskey(d.Client)
		return d.later(http.MethodDelete, "/me/passkeys/"+id, nil)
	},
	"DELETE /me/devices/{id}": func(d doomed) func() apitest.Reply {
		first := d.Get("/me/devices").Text("entries.0.id")
		d.Client = d.anyone.As(d.anyone.Post("/tokens", recoveryKey(d.Client)).Want(201))
		return d.later(http.MethodDelete, "/me/devices/"+first, nil)
	},
	"PUT /me/checkpoints/{slot}": func(d doomed) func() apitest.Reply {
		return func() apitest.Reply { return makeCheckpoint(d.Client, today, object{"deal": 1, "log": "D"}) }
	},
	"PUT /me/checkpoints/{slot} under a chosen id": func(d doomed) func() apitest.Reply {
		return func() apitest.Reply { return makeCheckpoint(d.Client, "game-1", object{"deal": 1, "log": "D"}) }
	},
	"PUT /me/checkpoints/{slot} over a save": func(d doomed) func() apitest.Reply {
		return func() apitest.Reply { return replaceCheckpoint(d.Client, d.etag, "D D") }
	},
	"POST /leagues": func(d doomed) func() apitest.Reply {
		return d.later(http.MethodPost, "/leagues", object{"name": "Supper"})
	},
	"POST /leagues/join": func(d doomed) func() apitest.Reply { return d.later(http.MethodPost, "/leagues/join", d.invite) },
	"POST /leagues/join with a name": func(d doomed) func() apitest.Reply {
		return d.later(http.MethodPost, "/leagues/join", object{"inviteCode": d.invite["inviteCode"], "name": "Oryx"})
	},
	"PATCH /leagues/{id}": func(d doomed) func() apitest.Reply {
		return d.later(http.MethodPatch, d.league, object{"name": "Supper"})
	},
	"POST /leagues/{id}/invite-code": func(d doomed) func() apitest.Reply { return d.later(http.MethodPost, d.league+"/invite-code", nil) },
	"DELETE /leagues/{id}":           func(d doomed) func() apitest.Reply { return d.later(http.MethodDelete, d.league, nil) },
	"DELETE /leagues/{id}/members/{playerId}": func(d doomed) func() apitest.Reply {
		// The friend leaves a league to which the doomed player is heir.
		league, _ := newLeague(d.friend, d.Client)
		return func() apitest.Reply { return d.friend.Via(d.anyone).Delete(league + "/members/" + d.friend.ID) }
	},
}

// storesNothingForAPlayer lists the other routes that are not a GET.
var storesNothingForAPlayer = map[string]bool{
	"POST /verify": true, "POST /verify/batch": true, "POST /players": true, "POST /tokens/options": true,
	"POST /leagues/preview": true, "DELETE /me": true,
}

func (d doomed) later(method, path string, body any) func() apitest.Reply {
	return func() apitest.Reply { return d.Do(method, path, body) }
}

func (d doomed) signingIn(path string) func() apitest.Reply {
	key := recoveryKey(d.Client)
	return func() apitest.Reply { return d.anyone.Post(path, key) }
}

// hooked runs some work just before one of its writes. Rate limits' counts are not counted.
type hooked struct {
	store.Table
	writesToGo int
	work       func()
}

func (h *hooked) beforeWrite(number int, work func()) { h.writesToGo, h.work = number, work }

func (h *hooked) Write(ctx context.Context, changes ...store.Change) error {
	if h.work != nil && len(changes) > 0 && !strings.HasPrefix(changes[0].Partition, "LIMIT#") {
		h.writesToGo--
		if work := h.work; h.writesToGo == 0 {
			h.work = nil
			work()
		}
	}
	return h.Table.Write(ctx, changes...)
}

// race is two servers on one table: one for a request, and one for the deletion.
type race struct {
	t                    *testing.T
	table                store.Table
	slow, deleting       *hooked
	slowAPI, deletingAPI apitest.Server
}

func newRace(t *testing.T, table store.Table) race {
	r := race{t: t, table: table, slow: &hooked{Table: table}, deleting: &hooked{Table: table}}
	r.slowAPI, r.deletingAPI = apitest.NewServer(t, r.slow), apitest.NewServer(t, r.deleting)
	r.slowAPI.Clock.Advance(time.Second)
	return r
}

// run holds up one write of a request until just before one write of the deletion,
// or until after it for 0. It reports whether each had that many writes.
func (r race) run(route string, requestWrite, deletionWrite int) (held, letGo bool) {
	d := doomed{Client: r.slowAPI.NewPlayer("Ibis"), anyone: r.slowAPI.Client, friend: r.deletingAPI.NewPlayer("Friend")}
	d.league, _ = newLeague(d.Client, d.friend)
	_, d.invite = newLeague(d.friend)
	d.etag = makeCheckpoint(d.Client, "free", object{"deal": 1, "log": "D"}).Want(201).Header.Get("ETag")
	request := writingRoutes[route](d)

	waiting, release, answered := make(chan struct{}), make(chan struct{}), make(chan apitest.Reply)
	r.slow.beforeWrite(requestWrite, func() { close(waiting); <-release })
	go func() { answered <- request() }()
	select {
	case reply := <-answered:
		r.slow.work = nil
		if requestWrite == 1 || reply.Status >= http.StatusBadRequest {
			r.t.Fatalf("%s made no write to hold up: %d %s", route, reply.Status, reply.Body)
		}
		return false, false
	case <-waiting:
	}
	finish := func() { close(release); <-answered }
	r.deleting.beforeWrite(deletionWrite, func() { letGo = true; finish() })
	d.Via(r.deletingAPI.Client).Delete("/me").Want(204)
	r.deleting.work = nil
	before := storetest.Dump(r.t, r.table)
	if !letGo {
		finish()
	}
	for key, item := range storetest.Dump(r.t, r.table) {
		// What expires by itself may stay, and so may a guest's note of where their games went.
		mayStay := item.Expires != 0 || strings.HasPrefix(key.Partition, "PLAYER#") && key.Partition != "PLAYER#"+d.ID
		arrivedLate := !before[key].Exists() && item.Expires != 0 && !strings.HasPrefix(key.Partition, "LIMIT#")
		if arrivedLate || !mayStay && strings.Contains(key.String()+string(item.Data), d.ID) {
			r.t.Errorf("%s, write %d, let go before the deletion's write %d: %s is left: %s", route, requestWrite, deletionWrite, key, item.Data)
		}
	}
	return true, letGo
}

// Each write of each route lands after a deletion, and before each of its steps.
// DynamoDB's stand-in is slow, so there it is only the step after the first,
// and in the quick run only a route's first write.
func TestNoWriteOutlivesItsPlayer(t *testing.T) {
	for route := range writingRoutes {
		t.Run(route, func(t *testing.T) {
			t.Parallel()
			local, dynamo := newRace(t, storetest.Local(t)), newRace(t, storetest.Dynamo(t, storetest.DynamoEndpoint(t)))
			for requestWrite := 1; ; requestWrite++ {
				if held, _ := local.run(route, requestWrite, 0); !held {
					break
				}
				for deletionWrite, letGo := 1, true; letGo; deletionWrite++ {
					_, letGo = local.run(route, requestWrite, deletionWrite)
				}
				if requestWrite == 1 || fixtures.Long() {
					dynamo.run(route, requestWrite, 0)
					dynamo.run(route, requestWrite, 2)
				}
			}
		})
	}
}

func TestDeletionTakesNoCallForEachDevice(t *testing.T) {
	s := newRecorded(t)
	callsWith := func(devices int) int {
		ibis := s.NewPlayer("Ibis")
		key := recoveryKey(ibis)
		for range devices - 1 {
			s.Post("/tokens", key).Want(201)
		}
		return len(s.callsOf(func() { ibis.Delete("/me").Want(204) }))
	}
	if few, many := callsWith(2), callsWith(30); few != many {
		t.Errorf("%d calls with 2 devices, and %d with 30", few, many)
	}
}

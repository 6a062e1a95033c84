package audit_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/cli/audit"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

type object = apitest.Object

const daily = "daily-2026-12-25"

// world has a daily and a friends' challenge, both closed, behind a proxy that can change replies.
type world struct {
	apitest.Server
	t       *testing.T
	friends string
	players []apitest.Client
	url     string
	// token is the auditor's.
	token string

	mutex sync.Mutex
	// change gets the last part of each reply's path, and its body.
	change func(name string, reply object)
}

func newWorld(t *testing.T) *world {
	w := &world{Server: apitest.NewServer(t, storetest.Local(t)), t: t}
	w.friends = w.NewPlayer("Maker").Post("/challenges", object{"deal": 1, "goal": "score:10", "name": "Kings"}).Want(201).Text("id")
	win := w.Win("2026-12-25")
	for i, logs := range [][2]string{{win, "Kc Kh"}, {"D U " + win, "D Kc Kh"}, {win, "Kc"}, {"D", "D"}, {"6h+7s", "Kh Kc"}} {
		player := w.As(w.Post("/players", object{"name": fmt.Sprint("Ibis ", i), "anonymous": i == 1}).Want(201))
		w.Clock.Advance(time.Minute)
		player.Post("/challenges/"+daily+"/results", object{"log": logs[0], "resign": true, "elapsedMs": 9000 + i, "playedOn": "2026-12-25"}).Want(201)
		player.Post("/challenges/"+w.friends+"/results", object{"log": logs[1], "resign": true, "assisted": i == 4}).Want(201)
		w.players = append(w.players, player)
	}
	w.players[3].Post("/challenges/"+daily+"/results", object{"log": win}).Want(200, "solvedLater", "true")
	w.Clock.Advance(8 * 24 * time.Hour)
	proxy := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		w.mutex.Lock()
		defer w.mutex.Unlock()
		honest, reply := httptest.NewRecorder(), object{}
		// Short pages, so that a few games fill several.
		r.URL.RawQuery = strings.Replace(r.URL.RawQuery, "limit=100", "limit=3", 1)
		w.Handler.ServeHTTP(honest, r)
		if err := json.Unmarshal(honest.Body.Bytes(), &reply); err != nil {
			t.Error(err)
		}
		if name := path.Base(r.URL.Path); honest.Code == http.StatusOK {
			w.change(name+map[bool]string{true: " 2"}[r.FormValue("cursor") != ""], reply)
		}
		out.WriteHeader(honest.Code)
		_ = json.NewEncoder(out).Encode(reply)
	}))
	t.Cleanup(proxy.Close)
	w.url = proxy.URL + api.Prefix
	return w
}

// audit gives what an audit through a change says is wrong, or "".
func (w *world) audit(id string, change func(name string, reply object)) string {
	w.mutex.Lock()
	w.change = change
	w.mutex.Unlock()
	report, err := audit.Run(w.t.Context(), &audit.Server{API: w.url, Token: w.token}, id)
	if err != nil {
		return err.Error()
	}
	return strings.Join(report.Faults, "\n")
}

// eachField visits the values of a reply in order, each with its path and a way to replace it.
func eachField(path string, value any, visit func(path string, value any, set func(any))) {
	step := func(path string, child any, set func(any)) {
		switch child.(type) {
		case object, []any:
			eachField(path, child, visit)
		default:
			visit(path, child, set)
		}
	}
	switch value := value.(type) {
	case object:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			step(path+"."+name, value[name], func(to any) { value[name] = to })
		}
	case []any:
		for i := range value {
			step(fmt.Sprint(path, ".", i), value[i], func(to any) { value[i] = to })
		}
	}
}

// plausible gives another value of the same sort, so that a reply can still be read.
func plausible(random *rand.Rand, path string, value any) any {
	by := []int{-2, -1, 1, 2}[random.IntN(4)]
	switch value := value.(type) {
	case bool:
		return !value
	case float64:
		// A deal of 0 is the same as none given, which is no lie.
		if strings.HasSuffix(path, ".deal") {
			by = max(by, -by)
		}
		return value + float64(by)
	}
	text := value.(string)
	for _, layout := range []string{time.DateOnly, time.RFC3339} {
		if instant, err := time.Parse(layout, text); err == nil {
			return instant.AddDate(0, 0, by).Format(layout)
		}
	}
	for _, words := range []string{"won resigned", "perfect gold silver bronze", "daily bonus friends event", "clear score:10 cards:K", "classic one-pass"} {
		if sort := strings.Fields(words); slices.Contains(sort, text) {
			sort = slices.DeleteFunc(sort, func(word string) bool { return word == text })
			return sort[random.IntN(len(sort))]
		}
	}
	if strings.HasSuffix(path, ".log") {
		return "D U " + text
	}
	return text + "a"
}

// onTrust is what a challenge's maker chose, and nothing else shows.
var onTrust = regexp.MustCompile(`^(daily-[\d-]+\.name|\w{16}\.(name|createdBy\..*|closesAt|rules))$`)

func TestAnAuditFailsIfAnyOneFieldIsChanged(t *testing.T) {
	w, random := newWorld(t), rand.New(rand.NewPCG(1, 2))
	for _, id := range []string{daily, w.friends} {
		fields := map[string]any{}
		faults := w.audit(id, func(name string, reply object) {
			eachField(name, reply, func(path string, value any, _ func(any)) { fields[path] = value })
		})
		if faults != "" || len(fields) < 200 {
			t.Fatalf("%s has %d fields, and honestly gets: %s", id, len(fields), faults)
		}
		tried := map[string]bool{}
		// A challenge's id is random, and must not change the order.
		paths := slices.SortedFunc(maps.Keys(fields), func(a, b string) int {
			return strings.Compare(strings.TrimPrefix(a, id), strings.TrimPrefix(b, id))
		})
		random.Shuffle(len(paths), func(i, j int) { paths[i], paths[j] = paths[j], paths[i] })
		for _, wanted := range paths {
			// The quick run changes each field of each list in one of its rows.
			sort := regexp.MustCompile(`\.\d+| 2`).ReplaceAllString(wanted, "")
			if onTrust.MatchString(wanted) || strings.HasPrefix(wanted, "daily-359") || tried[sort] && !fixtures.Long() {
				continue
			}
			tried[sort] = true
			lie := plausible(random, wanted, fields[wanted])
			faults := w.audit(id, func(name string, reply object) {
				eachField(name, reply, func(path string, _ any, set func(any)) {
					if path == wanted {
						set(lie)
					}
				})
			})
			if faults == "" {
				t.Errorf("%s passes with %s changed from %v to %v", id, wanted, fields[wanted], lie)
			}
		}
	}
}

func TestAnAuditFailsLiesThatAgreeWithEachOther(t *testing.T) {
	w := newWorld(t)
	for want, change := range map[string]func(first, second object){
		"and was sent by":              func(first, second object) { first["player"], second["player"] = second["player"], first["player"] },
		"ranked more than once":        func(first, second object) { first["player"] = second["player"] },
		"came after the close":         func(_, second object) { second["receivedAt"] = "2026-12-26T12:00:00Z" },
		"before the challenge opened":  func(first, _ object) { first["receivedAt"] = "2026-12-01T12:00:00Z" },
		"an equal one that came later": func(first, _ object) { first["receivedAt"] = "2026-12-26T11:00:00Z" },
		"has wasStuck true":            func(first, _ object) { first["wasStuck"] = true },
		"has struck true":              func(first, _ object) { first["struck"] = true },
		// A browser shows the first of these, and Go would read the second.
		`unknown field "moveſ"`: func(first, _ object) { first["moves"], first["moveſ"] = 3, first["moves"] },
		"has no beaten":         func(first, _ object) { delete(first, "beaten") },
	} {
		faults := w.audit(daily, func(name string, reply object) {
			if name == "games" || name == "leaderboard" {
				rows := reply["entries"].([]any)
				change(rows[0].(object), rows[1].(object))
			}
		})
		if !strings.Contains(faults, want) {
			t.Errorf("want %q in:\n%s", want, faults)
		}
	}
}

func TestAnotherDatesEmptyBoardDoesNotPass(t *testing.T) {
	w := newWorld(t)
	const other = "/challenges/daily-2026-12-20"
	replies := map[string][]byte{daily: w.Get(other).Body, "games": w.Get(other + "/games").Body, "leaderboard": w.Get(other + "/leaderboard").Body}
	faults := w.audit(daily, func(name string, reply object) {
		if replies[name] != nil {
			clear(reply)
			_ = json.Unmarshal(replies[name], &reply)
		}
	})
	if !strings.Contains(faults, `has id "daily-2026-12-20", which should be "`+daily+`"`) {
		t.Error(faults)
	}
	if faults := w.audit("daily-359", func(string, object) {}); faults != "" {
		t.Errorf("by its number: %s", faults)
	}
}

func TestAnHonestBoardPassesAfterMergesDeletionsAndModeration(t *testing.T) {
	w := newWorld(t)
	heir := w.NewPlayer("Heir")
	for _, step := range []func() error{
		func() error { heir.Post("/me/merge", object{"token": w.players[0].Token}).Want(200); return nil },
		func() error {
			w.players[4].Post("/me/merge", object{"token": w.players[3].Token}).Want(200)
			return nil
		},
		func() error { return w.Services.Moderation.SetHidden(t.Context(), heir.ID, true) },
		func() error { w.players[1].Delete("/me").Want(204); w.players[2].Delete("/me").Want(204); return nil },
		func() error { _, err := w.Services.Moderation.SetUnlisted(t.Context(), heir.ID, true); return err },
	} {
		if err := step(); err != nil {
			t.Fatal(err)
		}
		for _, w.token = range []string{"", heir.Token, w.players[4].Token} {
			for _, id := range []string{daily, w.friends} {
				if faults := w.audit(id, func(string, object) {}); faults != "" {
					t.Fatalf("%s: %s", id, faults)
				}
			}
		}
	}
}

func TestAnAuditLooksAgainAtABoardThatChanged(t *testing.T) {
	w, renames := newWorld(t), 0
	renaming := func(times int) func(string, object) {
		return func(name string, _ object) {
			if name == "games" && times > 0 {
				times, renames = times-1, renames+1
				w.players[0].Do(http.MethodPatch, "/me", object{"name": fmt.Sprint("Oryx ", renames)})
			}
		}
	}
	if faults := w.audit(daily, renaming(2)); faults != "" {
		t.Error(faults)
	}
	if faults := w.audit(daily, renaming(100)); !strings.Contains(faults, "the board changed during each") {
		t.Error(faults)
	}
}

package player_test

import (
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

var client = player.Client{Address: "192.0.2.1/32"}

// world is the service on a guarded table, with a clock that stands still.
type world struct {
	*player.Service
	t   *testing.T
	now time.Time
}

func newWorld(t *testing.T, table store.Table) *world {
	w := &world{t: t, now: time.Date(2026, 12, 25, 9, 0, 0, 0, time.UTC)}
	now := func() time.Time { return w.now }
	w.Service = &player.Service{Table: player.Guard(table, now), Now: now, Limiter: limit.Limiter{Table: table}}
	return w
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) want(code problem.Code, err error) {
	w.t.Helper()
	if !problem.Is(err, code) {
		w.t.Fatalf("got %v, want %s", err, code)
	}
}

func (w *world) session(credentials player.Credentials, err error) player.Session {
	w.t.Helper()
	w.must(err)
	session, err := w.Authenticate(w.t.Context(), credentials.Token)
	w.must(err)
	return session
}

func (w *world) newPlayer() player.Session {
	w.t.Helper()
	return w.session(w.Create(w.t.Context(), player.Choices{Name: new("Ibis")}, client))
}

func nothingElse() error { return nil }

func TestOthersSeeNoNameOfAHiddenOrDeletedPlayer(t *testing.T) {
	w, ctx := newWorld(t, storetest.Local(t)), t.Context()
	shown, hidden, deleted := w.newPlayer(), w.newPlayer(), w.newPlayer()
	hide := func(marks *player.Marks) { marks.Hidden = true }
	_, err := w.Mark(ctx, hidden.ID, hide)
	w.must(err)
	_, err = w.Change(ctx, hidden, player.Choices{Name: new("Oryx")})
	w.must(err)
	w.must(w.Delete(ctx, deleted, nothingElse))
	if who, err := w.Mark(ctx, deleted.ID, hide); who.Exists || err != nil {
		t.Error(who, err)
	}

	seen, err := w.Lookup(ctx, shown.ID, hidden.ID, deleted.ID)
	if err != nil || seen[0] != shown.Public() || seen[1] != (player.Public{ID: hidden.ID}) || seen[2] != (player.Public{ID: deleted.ID, Deleted: true}) {
		t.Error(seen, err)
	}
	if existing, err := w.Existing(ctx, deleted.ID, hidden.ID); err != nil || len(existing) != 1 || existing[0] != hidden.ID {
		t.Error(existing, err)
	}
}

func TestAClientIsLabelledByItsOwnBrowser(t *testing.T) {
	for agent, want := range map[string]string{
		"Mozilla/5.0 (Windows NT 10.0) Chrome/140.0 Safari/537.36 Edg/140.0": "Edge on Windows",
		"Mozilla/5.0 (Linux; Android 16) Chrome/140.0 Mobile Safari/537.36":  "Chrome on Android",
		"curl/8.14.1": "Another program",
	} {
		if got := (player.Client{UserAgent: agent}).Label(); got != want {
			t.Errorf("%s: %s", agent, got)
		}
	}
}

package api_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

func TestNames(t *testing.T) {
	s := local(t)
	if name := s.Post("/players", nil).Want(201).Text("name"); name == "" {
		t.Error("no name was made up")
	}
	ibis := s.NewPlayer("  <b>Ibis</b> ")
	ibis.Post(resultsPath, givingUp).Want(201, "player.name", "<b>Ibis</b>")
	for _, bad := range []string{"", "   ", "a\nb", "\u202Eabc", strings.Repeat("a", 25)} {
		s.Post("/players", object{"name": bad}).Refused(400, "bad_name")
		ibis.Do(http.MethodPatch, "/me", object{"name": bad}).Refused(400, "bad_name")
	}
	families := strings.Repeat("👨‍👩‍👧", 24)
	ibis.Do(http.MethodPatch, "/me", object{"name": families}).Want(200, "name", families)
	s.Get(boardPath).Want(200, "entries.*.player.name", families)
}

func TestSignupsAreLimitedByAddress(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		s := apitest.NewServer(t, table, func(settings *wiring.Settings) { settings.SignupLimit = 2 })
		s.Clock.Advance(15 * time.Minute)
		s.From("[2001:db8::1]:1").Post("/players", nil).Want(201)
		s.From("[2001:db8::2]:2").Post("/players", nil).Want(201)
		sameNetwork := s.From("[2001:db8::3]:3").With("X-Forwarded-For", "192.0.2.9")
		if wait := sameNetwork.Post("/players", nil).Refused(429, "rate_limited").Header.Get("Retry-After"); wait != "2700" {
			t.Errorf("Retry-After: %s", wait)
		}
		s.From("[2001:db8:1::1]:1").Post("/players", nil).Want(201)
		s.Clock.Advance(45 * time.Minute)
		sameNetwork.Post("/players", nil).Want(201)
	})
}

func TestDeletingAPlayerLeavesOnlyTheirPlaces(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, table store.Table) {
		o, oryx := newOwner(s), s.NewPlayer("Oryx")
		laptop, code, key := secondDevice(s, o.Client), linkCode(o.Client), recoveryKey(o.Client)
		o.Post("/daily/2026-12-01/results", givingUp).Want(201, "ranked", "false")
		oryx.Post("/leagues/join", object{"inviteCode": o.invite}).Want(200)
		winOn(s, oryx, today, 2)

		o.Delete("/me").Want(204)
		laptop.Get("/me").Refused(401, "unauthorized")
		s.Post("/tokens", code).Refused(401, "unauthorized")
		s.Post("/tokens", key).Refused(401, "unauthorized")
		s.Get(boardPath).Want(200, "players", "2", "entries.*.rank", "1 2", "entries.0.player.name", "")
		oryx.Get("/leagues/"+o.league).Want(200, "members.*.name", "Oryx", "ownerId", oryx.ID)
		oryx.Get("/leagues/"+o.league+todayPath).Want(200, "entries.*.rank", "1")
		for key, item := range storetest.Dump(t, table) {
			if strings.Contains(string(item.Data), "Ibis") || key.Partition == "PLAYER#"+o.ID && key.Sort != "RESULT#"+today {
				t.Errorf("%s is left: %s", key, item.Data)
			}
		}
	})
}

func TestMergingAGuestLosesNoGame(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis, guest := s.NewPlayer("Ibis"), s.NewPlayer("Guest")
		league, _ := newLeague(guest)
		shared := winOn(s, guest, "2026-12-23", 0).Text("id")
		s.Clock.Set("2026-12-24T12:00:00Z")
		ibis.Post("/daily/2026-12-24/results", givingUp).Want(201)
		s.Clock.Set("2026-12-24T13:00:00Z")
		guest.Post("/daily/2026-12-24/results", overPar(s.Win("2026-12-24"), 0)).Want(201)
		winOn(s, ibis, today, 8)
		winOn(s, guest, today, 0)

		merge := object{"token": guest.Token}
		ibis.Post("/me/merge", merge).Want(200, "moved.*", "2026-12-23", "kept.*", "2026-12-24 2026-12-25", "done", "true")
		ibis.Post("/me/merge", merge).Want(200, "moved.#", "0", "done", "true")
		ibis.Get("/me").Want(200, "streak", "3")
		ibis.Get("/me/calendar").Want(200, "entries.*.outcome", "won resigned won", "entries.*.solvedLater", "false true false", "entries.2.moves", "62")
		ibis.Get(league).Want(200, "ownerId", ibis.ID, "members.*.name", "Ibis")
		s.Get("/daily/2026-12-23/leaderboard").Want(200, "players", "1", "entries.*.player.name", "Ibis")
		s.Get("/results/"+shared).Want(200, "player.name", "Ibis", "rank", "1")
		ibis.Get("/me/export").Want(200, "setAside.*.date", "2026-12-25 2026-12-24")
		guest.Get("/me/results").Want(200, "entries.#", "0")
		guest.Get("/me/results/2026-12-23").Refused(404, "not_found")

		ibis.Post("/me/merge", object{"token": ibis.Token}).Refused(400, "bad_request")
		ibis.Post("/me/merge", object{"token": guest.ID}).Refused(400, "bad_request")
	})
}

func TestALongHistoryIsMergedAndExportedInParts(t *testing.T) {
	s := local(t)
	ibis, guest := s.NewPlayer("Ibis"), s.NewPlayer("Guest")
	const days = 55
	for date := calendar.DefaultFirst; date < calendar.DefaultFirst+days; date++ {
		guest.Post("/daily/"+date.String()+"/results", object{"log": "D", "resign": true}).Want(201)
		makeCheckpoint(ibis, date.String(), object{"date": date, "log": "D D"}).Want(201)
	}
	makeCheckpoint(ibis, "free", object{"deal": 1, "log": "D D"}).Want(201)
	for _, done := range []string{"false", "false", "true"} {
		ibis.Post("/me/merge", object{"token": guest.Token}).Want(200, "done", done)
	}
	for field, want := range map[string]string{"results.*.log": strings.Repeat("D ", days), "checkpoints.*.moves": strings.Repeat("2 ", days+1)} {
		if got := allPages(ibis, "/me/export?", field); got+" " != want {
			t.Errorf("%s: %s", field, got)
		}
	}
	who, _ := s.Services.Players.AsOperator(t.Context(), ibis.ID)
	if whole, err := s.Services.Accounts.WholeExport(t.Context(), who); err != nil || len(whole.Results) != days || len(whole.Checkpoints) != days+1 || whole.Next != "" {
		t.Errorf("the operator's export has %d results and %d saves: %v", len(whole.Results), len(whole.Checkpoints), err)
	}
}

func TestARequestThatOutlastsItsPlayerStoresNothing(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		s := apitest.NewServer(t, table)
		ibis := s.NewPlayer("Ibis")
		caller, err := s.Services.Players.Authenticate(t.Context(), ibis.Token)
		if err != nil {
			t.Fatal(err)
		}
		ibis.Delete("/me").Want(204)
		_, leagueErr := s.Services.Leagues.Create(t.Context(), caller.ID, "Supper")
		_, saveErr := s.Services.Checkpoints.Save(t.Context(), caller.ID, "free", checkpoint.Expected{}, checkpoint.Progress{Game: verify.Game{Setup: fixtures.Setup(engine.Shuffle(1), engine.Classic, engine.Clear)}})
		if !problem.Is(leagueErr, problem.Unauthorized) || !problem.Is(saveErr, problem.Unauthorized) {
			t.Errorf("a new league got %v, and a save %v", leagueErr, saveErr)
		}
		if left := storetest.Dump(t, table); len(left) > 0 {
			t.Errorf("left: %v", left)
		}
	})
}

// interrupted runs some work once, just before the write that removes a profile.
type interrupted struct {
	store.Table
	work func()
}

func (i *interrupted) Write(ctx context.Context, changes ...store.Change) error {
	if work := i.work; work != nil && len(changes) > 0 && changes[0].Op == store.Delete && changes[0].Sort == "PROFILE" {
		i.work = nil
		work()
	}
	return i.Table.Write(ctx, changes...)
}

func TestWhatIsStoredDuringADeletionGoesToo(t *testing.T) {
	table := &interrupted{Table: storetest.Local(t)}
	s := apitest.NewServer(t, table)
	ibis := s.NewPlayer("Ibis")
	table.work = func() {
		ibis.Post("/leagues", object{"name": "Supper"}).Refused(503, "unavailable")
		// The deletion now looks as if it had failed, so writes are let in again.
		s.Clock.Advance(time.Minute)
		newLeague(ibis)
		ibis.With("If-None-Match", "*").Do(http.MethodPut, "/me/checkpoints/free", apitest.Object{"deal": 1, "log": "D"}).Want(201)
	}
	ibis.Delete("/me").Want(204)
	if left := storetest.Dump(t, table); table.work != nil || len(left) > 0 {
		t.Errorf("interrupted: %t; left: %v", table.work == nil, left)
	}
}

package checkpoint_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

func deal(number int) checkpoint.Progress {
	return checkpoint.Progress{Source: checkpoint.Source{Deal: &number}, Game: verify.Game{Setup: fixtures.Setup(engine.Shuffle(1), engine.Classic, engine.Clear)}}
}

func save(t *testing.T, s *checkpoint.Service, playerID, slot string, progress checkpoint.Progress) checkpoint.Checkpoint {
	t.Helper()
	saved, err := s.Save(t.Context(), playerID, slot, checkpoint.Expected{}, progress)
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

func TestARefusedSaveShowsWhatStands(t *testing.T) {
	s := &checkpoint.Service{Table: storetest.Local(t), Now: time.Now}
	first := save(t, s, "ibis", "free", deal(1))
	for expected, want := range map[checkpoint.Expected]problem.Code{
		{}:                                problem.PreconditionRequired,
		{Stated: true}:                    problem.StaleCheckpoint,
		{Stated: true, Revision: "other"}: problem.StaleCheckpoint,
	} {
		_, err := s.Save(t.Context(), "ibis", "free", expected, deal(2))
		refusal, _ := errors.AsType[*problem.Problem](err)
		if !problem.Is(err, want) || refusal.Checkpoint.(checkpoint.Checkpoint).ETag != first.ETag {
			t.Errorf("%+v: %v", expected, err)
		}
	}
	seen := checkpoint.Expected{Stated: true, Revision: strings.Trim(first.ETag, `"`)}
	if saved, err := s.Save(t.Context(), "ibis", "free", seen, deal(2)); err != nil || *saved.Deal != 2 || saved.ETag == first.ETag {
		t.Error(saved, err)
	}
}

func TestManyGamesAreTakenOverInPartsAndForgotten(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		s, ctx := &checkpoint.Service{Table: table, Now: time.Now}, t.Context()
		const games = 200
		var shared []string
		for i := range games {
			slot := (calendar.DefaultFirst + calendar.Date(i)).String()
			save(t, s, "guest", slot, deal(1))
			if i%50 == 0 {
				shared = append(shared, save(t, s, "ibis", slot, deal(2)).Slot)
			}
		}
		for _, wantDone := range []bool{false, true, true} {
			left, done, err := s.TakeOver(ctx, "ibis", "guest")
			if err != nil || done != wantDone || done && !slices.Equal(left, shared) {
				t.Fatal(left, done, err)
			}
		}
		own, _, err := s.Page(ctx, "ibis", "", games+1, true)
		if err != nil || len(own) != games {
			t.Fatal(len(own), err)
		}
		for _, saved := range own {
			if kept := *saved.Deal == 2; kept != slices.Contains(shared, saved.Slot) {
				t.Errorf("%s holds deal %d", saved.Slot, *saved.Deal)
			}
		}
		if err := s.Forget(ctx, "ibis"); err != nil {
			t.Fatal(err)
		}
		if left := storetest.Dump(t, table); len(left) != len(shared) {
			t.Errorf("%d games are left, want the guest's %d", len(left), len(shared))
		}
	})
}

func TestANewSlotTakesThePlaceOfTheOldestEndedGame(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		s, ctx := &checkpoint.Service{Table: table, Now: time.Now}, t.Context()
		for i := range checkpoint.MaxCounted {
			game := deal(1)
			game.Notes.Ended = i == 40 || i == 70
			save(t, s, "ibis", fmt.Sprint("game-", i), game)
		}
		if _, err := s.Save(ctx, "ibis", "game-0", checkpoint.Expected{}, deal(2)); !problem.Is(err, problem.PreconditionRequired) {
			t.Errorf("a slot that is taken: %v", err)
		}
		save(t, s, "ibis", "one-more", deal(2))
		_, oldest := s.Load(ctx, "ibis", "game-40")
		if _, younger := s.Load(ctx, "ibis", "game-70"); !problem.Is(oldest, problem.NotFound) || younger != nil {
			t.Error(oldest, younger)
		}

		var group sync.WaitGroup
		var refused atomic.Int32
		for i := range 4 {
			group.Go(func() {
				if _, err := s.Save(ctx, "ibis", fmt.Sprint("racing-", i), checkpoint.Expected{}, deal(2)); problem.Is(err, problem.TooManyCheckpoints) {
					refused.Add(1)
				}
			})
		}
		group.Wait()
		if games, _, err := s.Page(ctx, "ibis", "", 200, false); refused.Load() != 3 || len(games) != checkpoint.MaxCounted {
			t.Errorf("%d were refused, and %d are in progress: %v", refused.Load(), len(games), err)
		}
		ofChallenge := deal(1)
		ofChallenge.Source = checkpoint.Source{Challenge: "0123456789abcdef"}
		for _, slot := range []string{"free", "free-goal", "2026-12-25", "bonus-2026-12-25", "0123456789abcdef"} {
			save(t, s, "ibis", slot, ofChallenge)
		}

		save(t, s, "guest", "theirs", deal(3))
		if left, done, err := s.TakeOver(ctx, "ibis", "guest"); len(left) > 0 || !done || err != nil {
			t.Error(left, done, err)
		}
		if err := errors.Join(s.Forget(ctx, "ibis"), s.Forget(ctx, "guest")); err != nil || len(storetest.Dump(t, table)) > 0 {
			t.Error(storetest.Dump(t, table), err)
		}
	})
}

func TestAPageOfLongGamesEndsEarly(t *testing.T) {
	s, long := &checkpoint.Service{Table: storetest.Local(t), Now: time.Now}, deal(1)
	long.Game.Log, _ = engine.ParseLog(strings.Repeat("Kc U ", 10_000))
	for i := range 30 {
		save(t, s, "ibis", fmt.Sprint("game-", i), long)
	}
	first, next, err := s.Page(t.Context(), "ibis", "", 50, false)
	rest, end, _ := s.Page(t.Context(), "ibis", next, 50, false)
	if len(first) != 21 || len(rest) != 9 || end != "" {
		t.Error(len(first), len(rest), end, err)
	}
}

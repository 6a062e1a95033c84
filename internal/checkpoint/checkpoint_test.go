package checkpoint_test

import (
	"errors"
	"slices"
	"strings"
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
	s := &checkpoint.Service{Table: storetest.Bolt(t), Now: time.Now}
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
		own, err := s.List(ctx, "ibis", "", games+1)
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

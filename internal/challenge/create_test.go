package challenge_test

import (
	"context"
	"errors"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

type object = apitest.Object

const (
	today  = "2026-12-25"
	absent = apitest.Absent
)

var quick = object{"deal": 1, "goal": "score:5"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestADeckThatOutrunsTheBudgetIsTooHard(t *testing.T) {
	hardest := must(os.ReadFile("../../engine/solver/testdata/hardest.txt"))
	table := storetest.Local(t)
	ibis := apitest.NewServer(t, table).NewPlayer("Ibis")
	for _, line := range strings.Split(strings.TrimSpace(string(hardest)), "\n")[1:] {
		fields, before := strings.SplitN(line, " ", 3), len(storetest.Dump(t, table))
		reply := ibis.Post("/challenges", object{"rules": fields[0], "goal": fields[1], "deck": fields[2]})
		if reply.Text("code") == "too_hard" {
			if after := len(storetest.Dump(t, table)); reply.Status != 422 || after != before {
				t.Errorf("status %d, and %d items were stored", reply.Status, after-before)
			}
			return
		}
	}
	t.Error("no deck was too hard")
}

func TestARandomChallengeIsANewDealWithItsTruePar(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	ibis, decks := s.NewPlayer("Ibis"), map[string]bool{}
	for _, rules := range []string{"classic", "parent-pair", "one-pass", "three-pass"} {
		made := ibis.Post("/challenges", object{"random": true, "rules": rules, "goal": "score:200"}).Want(201, "deal", absent)
		id := made.Text("id")
		ibis.Post("/challenges/"+id+"/results", object{"log": s.WinOf(id)}).Want(201, "outcome", "won", "moves", made.Text("par"))
		decks[made.Text("deck.*")] = true
	}
	if len(decks) != 4 {
		t.Errorf("four challenges have %d decks", len(decks))
	}
}

// failing refuses every write for as long as it is down.
type failing struct {
	store.Table
	down atomic.Bool
}

func (f *failing) Write(ctx context.Context, changes ...store.Change) error {
	if f.down.Load() {
		return errors.New("the table is down")
	}
	return f.Table.Write(ctx, changes...)
}

func TestOnlyAChallengeThatIsMadeCountsAgainstTheDay(t *testing.T) {
	table := &failing{Table: storetest.Local(t)}
	s := apitest.NewServer(t, table)
	ibis := s.NewPlayer("Ibis")
	keyed := ibis.With("Idempotency-Key", "first")
	first := keyed.Post("/challenges", quick).Want(201).Text("id")
	keyed.Post("/challenges", quick).Want(201)
	ibis.Post("/challenges", object{"deal": 4, "rules": "one-pass"}).Refused(422, "unwinnable")
	ibis.Post("/challenges", object{"deck": s.Get("/daily/today").Text("deck.*")}).Refused(409, "deck_in_play")
	table.down.Store(true)
	ibis.Post("/challenges", quick).Refused(503, "unavailable")
	table.down.Store(false)
	for range 49 {
		ibis.Post("/challenges", quick).Want(201)
	}
	ibis.Post("/challenges", quick).Refused(429, "rate_limited")
	ibis.With("Idempotency-Key", "second").Post("/challenges", quick).Refused(429, "rate_limited")
	keyed.Post("/challenges", quick).Want(201, "id", first)
}

func TestARepeatedRequestMakesOneChallenge(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, plain store.Table) {
		table := &storetest.Interruptible{Table: plain}
		s, elsewhere := apitest.NewServer(t, table), apitest.NewServer(t, plain)
		ibis := s.NewPlayer("Ibis").With("Idempotency-Key", "8e03978e-40d5")
		plan := object{"random": true, "goal": "score:5", "closesAt": "2026-12-25T10:00:00Z"}
		var overtaking apitest.Reply
		table.BeforeWrite("CUSTOM#", func() { overtaking = ibis.Via(elsewhere.Client).Post("/challenges", plan).Want(201) })
		for range 2 {
			ibis.Post("/challenges", plan).Want(201, "id", overtaking.Text("id"), "deck.*", overtaking.Text("deck.*"))
			// A repeat is answered even when the plan could not be made any more.
			s.Clock.Advance(2 * time.Hour)
		}
		ibis.Post("/challenges", quick).Refused(422, "idempotency_key_reused")
		ibis.Get("/me/challenges").Want(200, "entries.#", "1")

		oryx := s.NewPlayer("Oryx")
		oryx.With("Idempotency-Key", "8e03978e-40d5").Post("/challenges", quick).Want(201, "createdBy.name", "Oryx")
		for _, key := range []string{strings.Repeat("k", 256), "é"} {
			oryx.With("Idempotency-Key", key).Post("/challenges", quick).Refused(400, "bad_request")
		}
	})
}

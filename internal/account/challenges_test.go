package account_test

import (
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const bonus = "/challenges/bonus-2026-12-25"

var givingUp = apitest.Object{"log": "D", "resign": true}

func newChallenge(maker apitest.Client) (path string) {
	return "/challenges/" + maker.Post("/challenges", apitest.Object{"deal": 1, "goal": "score:5", "name": "My birthday"}).Want(201).Text("id")
}

func TestAMergeMovesChallengesAndTheirResults(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		s := apitest.NewServer(t, table)
		ibis, guest := s.NewPlayer("Ibis"), s.NewPlayer("Guest")
		both, moving := newChallenge(ibis), newChallenge(guest)
		for range 25 {
			newChallenge(guest)
		}
		ibis.Post(both+"/results", givingUp).Want(201)
		guest.Post(both+"/results", apitest.Object{"log": "Kc"}).Want(201)
		shared := guest.Post(moving+"/results", givingUp).Want(201).Text("id")
		guest.Post(bonus+"/results", givingUp).Want(201)

		for _, done := range []string{"false", "true"} {
			ibis.Post("/me/merge", apitest.Object{"token": guest.Token}).Want(200, "done", done, "moved.#", "0")
		}
		guest.Delete("/me").Want(204)
		s.Get(both+"/leaderboard").Want(200, "players", "1", "entries.0.player.name", "Ibis", "entries.0.solvedLater", "true")
		s.Get(moving).Want(200, "createdBy.name", "Ibis", "name", "My birthday")
		s.Get("/results/"+shared).Want(200, "player.name", "Ibis", "rank", "1")
		ibis.Get("/me/challenges").Want(200, "entries.#", "27")
		ibis.Get("/me/calendar").Want(200, "bonus.#", "1")
		ibis.Get("/me/export").Want(200, "bonusResults.*.log", "D", "challenges.25.result.log", "D", "results.#", "0")
	})
}

func TestADeletedMakersChallengeStaysWithNothingOfTheirs(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		s := apitest.NewServer(t, table)
		ibis, oryx := s.NewPlayer("Ibis"), s.NewPlayer("Oryx")
		path := newChallenge(ibis)
		for _, results := range []string{path, bonus, "/challenges/bonus-2026-12-01"} {
			ibis.Post(results+"/results", givingUp).Want(201)
		}
		ibis.Delete("/me").Want(204)
		s.Get(path).Want(200, "name", "", "createdBy", apitest.Absent)
		oryx.Post(path+"/results", apitest.Object{"log": "Kc"}).Want(201, "rank", "1", "players", "2")
		kept := 0
		for key, item := range storetest.Dump(t, table) {
			if strings.HasPrefix(key.Sort, "RESULT") || strings.HasPrefix(key.Sort, "ENTRY") {
				kept += strings.Count(key.String(), ibis.ID)
			} else if text := key.String() + string(item.Data); strings.Contains(text, ibis.ID) || strings.Contains(text, "birthday") {
				t.Errorf("%s is left", text)
			}
		}
		if kept != 4 {
			t.Errorf("%d items are kept, want two ranked results and their entries", kept)
		}
	})
}

func TestAnOperatorStrikesAndRecountsEveryKind(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t), apitest.AsDeployed)
	ibis := s.NewPlayer("Ibis")
	for _, path := range []string{bonus, newChallenge(ibis)} {
		id := ibis.Post(path+"/results", givingUp).Want(201).Text("id")
		s.NewPlayer("Oryx").Post(path+"/results", givingUp).Want(201)
		if err := s.Services.Boards.SetStruck(t.Context(), id, true); err != nil {
			t.Fatal(err)
		}
		s.Get(path+"/leaderboard").Want(200, "entries.*.player.name", "Oryx")
		ibis.Get("/me"+path+"/result").Want(200, "struck", "true")
		for _, name := range []string{strings.TrimPrefix(path, "/challenges/"), id[:strings.LastIndexByte(id, '-')]} {
			if audit, err := s.Services.Boards.Recount(t.Context(), name); err != nil || audit.Results != 1 || len(audit.Repairs) > 0 {
				t.Errorf("a recount of %s found %+v: %v", name, audit, err)
			}
		}
	}
}

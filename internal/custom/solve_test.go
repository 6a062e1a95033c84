package custom_test

import (
	"os"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestADeckThatOutrunsTheBudgetIsTooHard(t *testing.T) {
	hardest, err := os.ReadFile("../../engine/solver/testdata/hardest.txt")
	if err != nil {
		t.Fatal(err)
	}
	ibis, made := apitest.NewServer(t, storetest.Bolt(t)).NewPlayer("Ibis"), 0
	for _, line := range strings.Split(strings.TrimSpace(string(hardest)), "\n")[1:] {
		fields := strings.SplitN(line, " ", 3)
		reply := ibis.Post("/challenges", apitest.Object{"rules": fields[0], "goal": fields[1], "deck": fields[2]})
		switch reply.Text("code") {
		case apitest.Absent:
			made++
		case "too_hard":
			if listed := strings.Fields(ibis.Get("/me/challenges").Text("entries.*.id")); reply.Status != 422 || len(listed) != made {
				t.Errorf("status %d, and %d challenges are listed, want %d", reply.Status, len(listed), made)
			}
			return
		default:
			reply.Refused(422, "unwinnable")
		}
	}
	t.Error("no deck was too hard")
}

func TestARandomChallengeIsANewDealWithItsTruePar(t *testing.T) {
	s := apitest.NewServer(t, storetest.Bolt(t))
	ibis, decks := s.NewPlayer("Ibis"), map[string]bool{}
	for _, rules := range []string{"classic", "parent-pair", "one-pass", "three-pass"} {
		made := ibis.Post("/challenges", apitest.Object{"random": true, "rules": rules, "goal": "score:200"}).Want(201, "deal", apitest.Absent)
		id := made.Text("id")
		ibis.Post("/challenges/"+id+"/results", apitest.Object{"log": s.WinOf(id)}).Want(201, "outcome", "won", "moves", made.Text("par"))
		decks[made.Text("deck.*")] = true
	}
	if len(decks) != 4 {
		t.Errorf("four challenges have %d decks", len(decks))
	}
}

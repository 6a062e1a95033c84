package challenge_test

import (
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

var givingUp = object{"log": "D", "resign": true}

// newLeague returns the id of a league, its owner and another member.
func newLeague(s apitest.Server) (id string, owner, member apitest.Client) {
	owner, member = s.NewPlayer("Ibis"), s.NewPlayer("Oryx")
	league := owner.Post("/leagues", object{"name": "Breakfast"}).Want(201)
	member.Post("/leagues/join", object{"inviteCode": league.Text("inviteCode")}).Want(200)
	return league.Text("id"), owner, member
}

func pathOf(made apitest.Reply) string { return "/challenges/" + made.Want(201).Text("id") }

func TestAnOwnerCancelsAnEventOnEveryServer(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		s, elsewhere := apitest.NewServer(t, table), apitest.NewServer(t, table)
		league, owner, member := newLeague(s)
		member = member.Via(elsewhere.Client)
		event := pathOf(owner.Post("/challenges", object{"deal": 1, "goal": "score:5", "league": league}))
		coming := pathOf(owner.Post("/challenges", object{"deal": 1, "goal": "score:5", "league": league, "opensAt": "2027-01-01T00:00:00Z"}))
		member.Get(coming).Want(404, "code", "not_open", "opensAt", "2027-01-01T00:00:00Z")
		result := "/results/" + member.Post(event+"/results", givingUp).Want(201).Text("id")

		// Two servers can give one instant to two challenges, which would leave their order open.
		s.Clock.Advance(time.Second)
		elsewhere.Clock.Advance(time.Second)
		member.Delete(event).Refused(403, "forbidden")
		s.NewPlayer("Stranger").Delete(event).Refused(404, "not_found")
		owner.Delete(pathOf(member.Post("/challenges", quick))).Refused(403, "forbidden")
		owner.Delete("/challenges/daily-today").Refused(403, "forbidden")
		for _, path := range []string{event, event, coming} {
			owner.Delete(path).Want(204)
		}

		for _, reply := range []apitest.Reply{member.Post(event+"/results", givingUp), member.Get(event + "/leaderboard"), member.Get(event), member.Get(coming)} {
			reply.Want(404, "code", "not_found", "reason", "cancelled")
		}
		member.Get(result).Refused(404, "not_found")
		s.Get(event).Want(404, "reason", absent)
		member.Get("/leagues/"+league+"/challenges").Want(200, "entries.#", "0")
		member.Get("/me/challenges").Want(200, "entries.*.kind", "friends")
		member.Get("/me/export").Want(200, "challenges.*.result.log", absent+" D")
	})
}

func TestAMemberWhoIsRemovedDuringAnEventIsToldSo(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	league, owner, member := newLeague(s)
	event := pathOf(owner.Post("/challenges", object{"deal": 1, "goal": "score:5", "league": league}))
	member.Get(event).Want(200)
	owner.Delete("/leagues/" + league + "/members/" + member.ID).Want(204)
	for _, reply := range []apitest.Reply{member.Post(event+"/results", givingUp), member.Get(event), member.Get(event + "/leaderboard")} {
		reply.Want(404, "code", "not_found", "reason", "not_member")
	}
	stranger := s.NewPlayer("Lynx")
	if known, unknown := stranger.Get(event), stranger.Get("/challenges/0123456789abcdef"); string(known.Body) != string(unknown.Body) {
		t.Errorf("a stranger can tell %s from %s", known.Body, unknown.Body)
	}
}

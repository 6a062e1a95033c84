package challenge_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/infratest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// disguised is a deck that plays the same: mirrored, with its suits changed and two pairs of ranks swapped.
func disguised(deck string) string {
	cards := strings.Fields(strings.NewReplacer("c", "h", "h", "c", "A", "2", "2", "A", "Q", "J", "J", "Q").Replace(deck))
	for row := 1; row <= 7; row++ {
		slices.Reverse(cards[row*(row-1)/2:][:row])
	}
	return strings.Join(cards, " ")
}

// copyOf asks for a challenge on a deck that closes at once.
func copyOf(s apitest.Server, maker apitest.Client, deck string) apitest.Reply {
	return maker.Post("/challenges", object{"deck": deck, "goal": "score:5", "closesAt": s.Clock.Now().Add(time.Second)})
}

func TestNoChallengeIsMadeOfADateThatHasNotClosed(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	ibis := s.NewPlayer("Ibis")
	// The dates are dealt ahead, as on AWS, and the clock then goes back to when the first is closed and the last not open.
	s.Clock.Set("2026-12-27T00:00:00Z")
	decks := map[string]string{}
	for _, id := range []string{"daily-2026-12-23", "daily-2026-12-24", "daily-" + today, "bonus-" + today, "daily-2026-12-27", "bonus-2026-12-26"} {
		decks[id] = s.Get("/challenges/" + id).Want(200).Text("deck.*")
	}
	s.Clock.Set(apitest.StartTime)
	copyOf(s, ibis, decks["daily-2026-12-23"]).Want(201)
	delete(decks, "daily-2026-12-23")
	for _, deck := range decks {
		copyOf(s, ibis, deck).Refused(409, "deck_in_play")
		copyOf(s, ibis, disguised(deck)).Refused(409, "deck_in_play")
		copyOf(s, ibis, ranksWithAnotherStock(deck)).Refused(409, "deck_in_play")
		copyOf(s, ibis, withCardsMoved(deck)).Refused(409, "deck_in_play")
		copyOf(s, ibis, disguised(withCardsMoved(deck))).Refused(409, "deck_in_play")
	}
}

func TestAChallengeMadeBeforeTheDailyKeepsItsSolutionUntilThatCloses(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	generator := challenge.Generator{Secret: apitest.Secret, WeekFrom: calendar.Never}
	tomorrows := must(generator.Generate(t.Context(), challenge.Daily, must(calendar.Parse("2026-12-26"))))
	solution := pathOf(copyOf(s, s.NewPlayer("Ibis"), disguised(tomorrows.Deck.String()))) + "/solution"
	for _, now := range []string{"2026-12-25T10:00:00Z", "2026-12-27T11:59:59Z"} {
		s.Clock.Set(now)
		s.Get(solution).Refused(403, "not_closed")
	}
	s.Clock.Advance(time.Second)
	s.Get(solution).Want(200)
}

func TestACopyOfAnEventKeepsItsSolutionWhileThatIsOpen(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	league, owner, member := newLeague(s)
	plan := object{"random": true, "goal": "score:50", "league": league, "closesAt": "2026-12-25T09:30:00Z"}
	for _, end := range []func(event string){
		func(event string) { owner.Delete(event).Want(204) },
		func(string) { s.Clock.Set("2026-12-25T09:30:00Z") },
	} {
		event := owner.Post("/challenges", plan)
		ofCopy := pathOf(copyOf(s, member, disguised(event.Text("deck.*")))) + "/solution"
		ofOther := pathOf(copyOf(s, member, s.Get("/deals/1?goal=score:5").Text("deck.*"))) + "/solution"
		s.Clock.Advance(time.Second)
		s.Get(ofOther).Want(200)
		s.Get(ofCopy).Refused(403, "not_closed")
		end(pathOf(event))
		s.Get(ofCopy).Want(200)
	}
}

func TestACopyOfAFriendsChallengeKeepsItsSolutionUnlessThatIsANumberedDeal(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	ibis, oryx := s.NewPlayer("Ibis"), s.NewPlayer("Oryx")
	random := ibis.Post("/challenges", object{"random": true, "goal": "score:50"})
	ofRandom := pathOf(copyOf(s, oryx, disguised(random.Text("deck.*")))) + "/solution"
	ofNumbered := pathOf(copyOf(s, oryx, ibis.Post("/challenges", quick).Text("deck.*"))) + "/solution"
	s.Clock.Advance(time.Second)
	s.Get(ofNumbered).Want(200)
	s.Get(ofRandom).Refused(403, "not_closed")
	s.Clock.Set(random.Text("closesAt"))
	s.Get(ofRandom).Want(200)
}

func TestAMigrationGuardsTheDecksOfOpenChallenges(t *testing.T) {
	table := storetest.Local(t)
	s := apitest.NewServer(t, table)
	league, owner, member := newLeague(s)
	event := owner.Post("/challenges", object{"deal": 1, "goal": "score:5", "league": league})
	friends := owner.Post("/challenges", object{"random": true, "goal": "score:50"})
	// Format 2 had the same challenges, and no way to find one from its deck.
	for key, item := range storetest.Dump(t, table) {
		change := store.Erasing(key)
		if strings.HasPrefix(key.Partition, "CUSTOM#") {
			item.Format = 2
			change = store.Change{Op: store.Overwrite, Item: item}
		} else if !strings.HasPrefix(key.Partition, "INPLAY#") {
			continue
		}
		if err := table.Write(t.Context(), change); err != nil {
			t.Fatal(err)
		}
	}
	member.Get(pathOf(event)).Want(200)
	must(migrate.Run(t.Context(), table))
	for _, open := range []apitest.Reply{event, friends} {
		solution := pathOf(copyOf(s, member, open.Text("deck.*"))) + "/solution"
		s.Clock.Advance(time.Second)
		s.Get(solution).Refused(403, "not_closed")
	}
}

// The API's tour cannot wait for a challenge to close, so it never takes this path.
func TestTheDealFunctionMayLookForCopies(t *testing.T) {
	recorder := storetest.Record(t, storetest.DynamoEndpoint(t))
	s := apitest.NewServer(t, storetest.Dynamo(t, recorder.URL))
	solution := pathOf(copyOf(s, s.NewPlayer("Ibis"), s.Get("/deals/1?goal=score:5").Text("deck.*"))) + "/solution"
	s.Clock.Advance(time.Second)
	recorder.Take()
	s.Get(solution).Want(200)
	for _, action := range storetest.Actions(t, recorder.Take()) {
		if !slices.Contains(infratest.Functions(t)["deal"].Actions(), action) {
			t.Errorf("in template.yaml, allow %s to the function \"deal\"", action)
		}
	}
}

func ranksWithAnotherStock(deck string) string {
	ranks := strings.Fields(strings.NewReplacer("c", "", "d", "", "h", "", "s", "").Replace(deck))
	slices.Reverse(ranks[28:])
	return strings.Join(ranks, " ")
}

// withCardsMoved changes nine of the pyramid's places.
func withCardsMoved(deck string) string {
	cards := strings.Fields(deck)
	for _, swap := range [][2]int{{0, 51}, {1, 2}, {3, 27}, {7, 12}, {20, 21}} {
		cards[swap[0]], cards[swap[1]] = cards[swap[1]], cards[swap[0]]
	}
	return strings.Join(cards, " ")
}

package daily

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/calendar"
)

// weekGrades are the difficulties of a rising week, from Monday to Sunday.
var weekGrades = [7]int{1, 2, 2, 3, 3, 4, 5}

// shuffle gives the deck of one attempt at a date's puzzle. Without the secret
// nobody can work it out, even from other dates' decks.
func shuffle(secret, puzzle string, date calendar.Date, attempt int) engine.Deck {
	mac := hmac.New(sha256.New, []byte(secret))
	fmt.Fprintf(mac, "%s/%s/%d", puzzle, date, attempt)
	return engine.Shuffle(binary.BigEndian.Uint64(mac.Sum(nil)))
}

// Generate works out the daily for a secret and a date, with a shortest win. It
// is the first of the date's decks that can be won and, from weekFrom on, has its
// weekday's grade. It leaves the layout unset.
func Generate(ctx context.Context, secret string, date, weekFrom calendar.Date) (Deal, error) {
	var search solver.Solver
	for attempt := 0; ; attempt++ {
		deal := Deal{Date: date, Rules: engine.Classic, Deck: shuffle(secret, "daily", date, attempt), Attempt: attempt}
		// The cheapest question comes first, and par, the dearest, last.
		game := engine.NewGame(deal.Deck, deal.Rules)
		outcome, err := search.Winnable(ctx, game)
		if err != nil {
			return Deal{}, err
		}
		if outcome != solver.Winnable {
			continue
		}
		deal.Difficulty = solver.Difficulty(game.Setup())
		if date < weekFrom || deal.Difficulty == weekGrades[date-date.Monday()] {
			solution, err := search.Solve(ctx, game)
			deal.Par, deal.Solution = len(solution.Log), solution.Log
			return deal, err
		}
	}
}

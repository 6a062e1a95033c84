package audit

import (
	"fmt"

	"github.com/pyramid-daily/pyramid/internal/leaderboard"
)

// list checks the pages of one of the server's lists against the games as they replayed.
type list struct {
	*audit
	name  string
	pages int
	seen  map[string]bool
	last  *leaderboard.Score
}

func (a *audit) newList(name string) *list {
	return &list{audit: a, name: name, seen: map[string]bool{}}
}

func (l *list) check(page leaderboard.Board) {
	l.pages++
	if l.pages == 1 {
		l.checkTotals(page)
	}
	for _, entry := range page.Entries {
		score, replayed := l.games[entry.ID]
		switch {
		case !replayed:
			l.fault("in %s, result %q has no game behind it", l.name, entry.ID)
			continue
		case l.seen[entry.ID]:
			l.fault("in %s, result %q is listed twice", l.name, entry.ID)
		case l.last != nil && score.Beats(*l.last):
			l.fault("in %s, result %q is listed after a worse one", l.name, entry.ID)
		}
		l.seen[entry.ID], l.last = true, &score
		l.checkEntry(entry, score)
	}
}

func (l *list) finish() {
	if missing := len(l.games) - len(l.seen); missing > 0 {
		l.fault("%s leaves out %d of the games", l.name, missing)
	}
}

func (l *list) checkEntry(entry leaderboard.Result, score leaderboard.Score) {
	better, worse := l.around(score)
	beaten := worse
	if entry.Beaten != nil {
		beaten = *entry.Beaten
	}
	medal := leaderboard.Brief{Score: score, Par: l.Par, SolvedLater: entry.SolvedLater}.Medal()
	for _, field := range []struct {
		name        string
		told, right any
	}{
		{"outcome", entry.Outcome, score.Outcome()}, {"moves", entry.Moves, score.Moves}, {"cardsLeft", entry.CardsLeft, score.CardsLeft},
		{"points and lacking", fmt.Sprint(entry.Progress), fmt.Sprint(score.Progress)},
		{"par", entry.Par, l.Par}, {"medal", entry.Medal, medal}, {"rank", entry.Rank, better + 1}, {"beaten", beaten, worse},
	} {
		if field.told != field.right {
			l.fault("in %s, result %q has %s %#v, which should be %#v", l.name, entry.ID, field.name, field.told, field.right)
		}
	}
}

func (l *list) checkTotals(page leaderboard.Board) {
	total := int64(len(l.ranked))
	if page.Players != total {
		l.fault("in %s, %d players are counted, and there are %d games", l.name, page.Players, total)
	}
	var counted int64
	for _, row := range page.Distribution {
		better, worse := l.around(leaderboard.Score{Moves: row.Moves, CardsLeft: row.CardsLeft + row.Lacking})
		if !row.Rest && row.Count != total-better-worse {
			l.fault("in %s, the distribution has %d players at rank %d, and there are %d", l.name, row.Count, better+1, total-better-worse)
		}
		counted += row.Count
	}
	if counted != total {
		l.fault("in %s, the distribution adds up to %d, and there are %d games", l.name, counted, total)
	}
}

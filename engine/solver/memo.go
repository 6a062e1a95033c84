package solver

import (
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

// Memo keeps a review's work for the next of the same game, so that a game can be reviewed as
// it is played, at the cost of one review in all. It never changes an answer. The zero value
// is ready to use, with one [Solver].
type Memo struct {
	solver  *Solver
	setup   engine.Setup
	outcome Outcome
	par     int
	// rows have been judged, for a log that began as this one. walks holds where the last of them led.
	log   engine.Log
	rows  []Row
	walks []walk
}

// maxWalks is how many rows can be taken back before a review starts afresh.
const maxWalks = 200

// resume moves a reviewer past those of its rows that have been judged, and reports whether there are any.
func (m *Memo) resume(r *reviewer, rows []Row) bool {
	if m == nil {
		return false
	}
	shared := 0
	for shared < min(len(rows), len(m.rows)) && m.isJudged(r, shared, rows[shared]) {
		shared++
	}
	kept := len(m.walks) - (len(m.rows) - shared)
	if kept <= 0 || m.solver != r.solver || m.setup != r.Game.Setup() {
		*m = Memo{solver: r.solver, setup: r.Game.Setup(), log: slices.Clone(r.log)}
		return false
	}
	m.log, m.rows, m.walks = slices.Clone(r.log), m.rows[:shared], m.walks[:kept]
	r.Outcome, r.Par, r.Rows, r.walk = m.outcome, m.par, slices.Clone(m.rows), m.walks[kept-1].clone()
	return true
}

// isJudged is asked of each row in turn, so those before it are known to be the same.
func (m *Memo) isJudged(r *reviewer, index int, row Row) bool {
	from, to := row.At-1, row.At-1+max(1, row.Detour)
	return m.rows[index].Detour == row.Detour && slices.Equal(m.log[from:to], r.log[from:to])
}

// note keeps the row that a reviewer has just judged.
func (m *Memo) note(r *reviewer) {
	if m != nil {
		m.outcome, m.par, m.rows = r.Outcome, r.Par, append(m.rows, r.Rows[len(r.Rows)-1])
		m.walks = append(m.walks[max(0, len(m.walks)+1-maxWalks):], r.clone())
	}
}

func (w walk) clone() walk {
	w.coach, w.moments = w.coach.Clone(), slices.Clone(w.moments)
	return w
}

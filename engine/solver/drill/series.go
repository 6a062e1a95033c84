package drill

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/internal/splitmix"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
)

// Series is an endless run of drills, of which about half are traps.
type Series struct {
	Seed uint64
	// Pattern is one of [Patterns], and Level is from 1 to [Levels]. Zero values give a mix.
	Pattern string
	Level   int
}

// Validate reports a pattern or a level that has no drills.
func (s Series) Validate() error {
	if s.Level < 0 || s.Level > Levels {
		return errors.New("there is no level " + strconv.Itoa(s.Level) + ": levels run from 1 to " + strconv.Itoa(Levels))
	}
	if s.Pattern != "" && !slices.Contains(Patterns(), s.Pattern) {
		return unknownPattern(s.Pattern)
	}
	return nil
}

func unknownPattern(pattern string) error {
	return errors.New("no classic game is lost by " + strconv.Quote(pattern) + ": the patterns are " + strings.Join(Patterns(), ", "))
}

// Drill makes the series' drill with a number, from 0. It is the same on every machine, and
// needs none of the drills before it.
func (s Series) Drill(ctx context.Context, number int) (Drill, error) {
	if err := s.Validate(); err != nil {
		return Drill{}, err
	}
	seed := splitmix.Random(s.Seed)
	numbered := splitmix.Random(seed.Next() + uint64(number))
	m := maker{ctx: ctx, random: splitmix.Random(numbered.Next())}
	m.level = cmp.Or(s.Level, 1+m.random.Below(Levels))
	// A deadlock has no one card to find, so a mix leaves it out.
	m.pattern = cmp.Or(s.Pattern, []string{why.PartnersBehind, why.PartnersInFront, why.PartnersInLine}[m.random.Below(3)])
	for m.err == nil {
		// Both are found before one is chosen, so a trap that no safe pair resembles is never set.
		if trap, found := m.findTrap(); found {
			if safe, found := m.safeTwin(trap); found {
				return m.choose(trap, safe), m.err
			}
		}
	}
	return Drill{}, m.err
}

// maker makes one drill. Once a search has failed, all others find nothing.
type maker struct {
	ctx     context.Context
	err     error
	solver  solver.Solver
	random  splitmix.Random
	level   int
	pattern string
}

func (m *maker) winnable(game engine.Game) bool {
	var outcome solver.Outcome
	if m.err == nil {
		outcome, m.err = m.solver.Winnable(m.ctx, game)
	}
	return outcome == solver.Winnable
}

// firstSeed keeps the decks apart from the numbered deals, which friends play for a rank.
const firstSeed = 1 << 63

// findTrap plays a new deal, taking every safe removal, until it meets a trap that fits or has passed the level.
func (m *maker) findTrap() (trap Drill, found bool) {
	game := engine.NewGame(engine.Shuffle(firstSeed|m.random.Next()), engine.Classic)
	if !m.winnable(game) {
		return Drill{}, false
	}
	var log engine.Log
	for m.err == nil && levelOf(&game) >= m.level {
		legal := game.LegalMoves()
		next := legal[len(legal)-1]
		for _, move := range legal {
			cards := move.Cards()
			if len(cards) == 1 || len(cards) == 2 && m.winnable(played(game, move)) {
				next = move
			} else if cards != nil && levelOf(&game) == m.level && m.err == nil {
				if trap, found, m.err = FromLoss(m.ctx, &m.solver, game.Setup(), append(log, move)); found && trap.Pattern == m.pattern {
					return trap, true
				}
			}
		}
		game, log = played(game, next), append(log, next)
	}
	return Drill{}, false
}

// safeTwin makes a trap safe by swapping one card of its proof with another in the pyramid.
// The two then have the same log, pair, piles and shape, and differ only in what covers what.
func (m *maker) safeTwin(trap Drill) (safe Drill, found bool) {
	for _, swap := range m.swaps(trap) {
		safe = Drill{Deck: trap.Deck, Log: trap.Log, Move: trap.Move, Level: trap.Level, Pattern: trap.Pattern}
		safe.Deck[swap[0]], safe.Deck[swap[1]] = safe.Deck[swap[1]], safe.Deck[swap[0]]
		if _, after := safe.games(); m.winnable(after) {
			return safe, true
		}
	}
	return Drill{}, false
}

// swaps lists, in a random order, the places that may change cards without a change of look:
// both are open, or both are uncovered by the move, or neither is; and they lie in one row, or
// their cards are partners.
func (m *maker) swaps(trap Drill) (swaps [][2]int) {
	before, after := trap.games()
	openBefore, openAfter := before.Position().Open(), after.Position().Open()
	for _, card := range trap.Why.Cards {
		for _, other := range after.CardsAt(after.Position().Pyramid) {
			a, b := placeOf(trap.Deck, card), placeOf(trap.Deck, other)
			rowA, _ := rowOf(a)
			rowB, _ := rowOf(b)
			isAlike := (openBefore>>a^openBefore>>b)&1 == 0 && (openAfter>>a^openAfter>>b)&1 == 0
			if isAlike && card.Rank() != other.Rank() && (rowA == rowB || card.Rank()+other.Rank() == kingRank) {
				swaps = slices.Insert(swaps, m.random.Below(len(swaps)+1), [2]int{a, b})
			}
		}
	}
	return swaps
}

const kingRank = 13

// choose tosses a coin. For the safe pair, a win shows where the cards of the trap's proof go.
func (m *maker) choose(trap, safe Drill) Drill {
	if m.random.Below(2) == 0 {
		return trap
	}
	var win solver.Solution
	_, after := safe.games()
	win, m.err = m.solver.Solve(m.ctx, after)
	safe.Pairs = slices.DeleteFunc(win.Log, func(move engine.Move) bool {
		return !slices.ContainsFunc(move.Cards(), func(card engine.Card) bool { return slices.Contains(trap.Why.Cards, card) })
	})
	return safe
}

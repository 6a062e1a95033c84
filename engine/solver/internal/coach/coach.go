// Package coach chooses and judges moves fairly: by what a player has seen, and never by the
// real order of the face-down stock. docs/inside/coach.md explains the method.
package coach

import (
	"maps"
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver/internal/search"
)

// Coach judges the next move of a game by what its player has seen. It solves the
// game exactly for each of several guesses at the order of the unseen cards.
//
// The guesses share their work. The relaxed game does not depend on the order, so it
// is solved once for all. And a win found for one position often serves the next.
type Coach struct {
	view
	search *search.Search

	// guesses holds those made for this position that can be won, out of tried. One
	// that is lost whatever is played says nothing about the choice of a move.
	guesses []guess
	tried   int
	// endings holds what has been solved since a new card was last seen.
	endings map[guessedPosition]ending
	// seesAll lets a reason name any card.
	seesAll bool
}

type guess struct {
	number int
	game   engine.Game
	best   ending
}

type guessedPosition struct {
	number   int
	position engine.Position
}

// ending is how a guessed game goes on with the best play.
type ending struct {
	win  engine.Log
	lost bool
}

// lostCost makes one lost guess outweigh the lengths of all the others.
const lostCost = 10_000

func (e ending) cost() int {
	if e.lost {
		return lostCost
	}
	return len(e.win)
}

// New follows a game from its deal, with a search that has begun on that game.
func New(s *search.Search, dealt engine.Game) *Coach {
	return &Coach{view: view{game: dealt}, search: s, endings: map[guessedPosition]ending{}}
}

// Clone gives a coach that goes on from here by itself, with the same search.
func (c *Coach) Clone() *Coach {
	return &Coach{view: c.view, search: c.search, endings: maps.Clone(c.endings)}
}

// Game is the real game, as it stands. Only [Coach.Play] may change it.
func (c *Coach) Game() *engine.Game { return &c.game }

// Play makes the player's next move.
func (c *Coach) Play(move engine.Move) error {
	seen := c.seen()
	err := c.game.Play(move)
	c.guesses, c.tried = c.guesses[:0], 0
	if c.seen() != seen {
		clear(c.endings)
	}
	return err
}

// maxTried limits the guesses made in looking for some that can be won.
const maxTried = 96

// winnableGuesses returns the first guesses that can be won, up to a number.
func (c *Coach) winnableGuesses(count int) []guess {
	limit := maxTried
	if c.knowsTheOrder() {
		limit = 1
	}
	for ; len(c.guesses) < count && c.tried < limit; c.tried++ {
		game := c.guess(c.tried)
		if best := c.solve(c.tried, &game); !best.lost {
			c.guesses = append(c.guesses, guess{c.tried, game, best})
		}
	}
	return c.guesses[:min(count, len(c.guesses))]
}

func keyOf(number int, game *engine.Game) guessedPosition {
	return guessedPosition{number, search.KeyOf(game)}
}

func (c *Coach) solve(number int, game *engine.Game) ending {
	key := keyOf(number, game)
	found, ok := c.endings[key]
	if !ok {
		c.search.Reorder(game.Deck())
		win, won := c.search.Solve(game)
		found = ending{win, !won}
		c.endings[key] = found
	}
	return found
}

// endingThrough returns a guess's best ending that begins with some moves. There is
// no need to search while the win in hand allows them.
func (c *Coach) endingThrough(g *guess, moves ...engine.Move) ending {
	game, end := g.game, g.best
	for _, move := range moves {
		game = after(game, move)
		if rest, ok := search.RestOfWin(end.win, move, game); ok {
			c.endings[keyOf(g.number, &game)] = ending{win: rest}
		}
		end = c.solve(g.number, &game)
	}
	end.win = slices.Concat(moves, end.win)
	return end
}

// excess is how much worse than the guess's best it is to make a move.
func (c *Coach) excess(g *guess, move engine.Move) int {
	return c.endingThrough(g, move).cost() - g.best.cost()
}

func after(game engine.Game, legal engine.Move) engine.Game {
	_ = game.Play(legal) // The engine has listed it.
	return game
}

// HasHope reports whether some order of the unseen cards allows a win.
func (c *Coach) HasHope() bool { return c.hasHopeAt(c.guess(0)) }

// keepsHope reports whether some order of the unseen cards allows a win after a move.
func (c *Coach) keepsHope(move engine.Move) bool { return c.hasHopeAt(after(c.guess(0), move)) }

func (c *Coach) hasHopeAt(game engine.Game) bool {
	deck, position := game.Deck(), game.Position()
	if position.Waste&^c.game.Seen() == 0 {
		c.search.Reorder(deck)
		return c.search.SomeOrderWins(position, c.seen())
	}
	// An unseen card has been drawn, which could be any of them.
	unseen := deck[engine.PyramidSize+c.seen():]
	for i := range unseen {
		unseen[0], unseen[i] = unseen[i], unseen[0]
		c.search.Reorder(deck)
		if c.search.SomeOrderWins(position, c.seen()+1) {
			return true
		}
	}
	return false
}

// inPyramid counts the cards that were dealt to the pyramid.
func (c *Coach) inPyramid(cards ...engine.Card) (count int) {
	deck := c.game.Deck()
	for _, card := range cards {
		if slices.Contains(deck[:engine.PyramidSize], card) {
			count++
		}
	}
	return count
}

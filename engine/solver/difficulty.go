package solver

import (
	"math/bits"

	"github.com/pyramid-daily/pyramid/engine"
)

const (
	// playouts is how often the simulated player tries a deal.
	playouts = 200
	// The player overlooks a pair once in this many chances.
	overlooksOneIn = 5
)

// gradeFloors holds, for each rule set, the fewest wins that earn grades 1 to 4.
// They split the winnable numbered deals as evenly as the counts allow.
var gradeFloors = [...][4]int{
	engine.Classic:    {189, 140, 87, 30},
	engine.ParentPair: {200, 190, 152, 87},
	engine.OnePass:    {22, 9, 3, 1},
	engine.ThreePass:  {127, 73, 30, 4},
}

// Difficulty grades a deal from 1 (easiest) to 5 among the winnable deals of its
// rule set, by how often a simulated sensible player with no look-ahead wins it.
// The grade is for clearing the pyramid, whatever the goal. It is always the same for a
// deal, and 5 if that cannot be won.
func Difficulty(setup engine.Setup) int {
	wins, grade := simulatedWins(setup.For(engine.Clear).NewGame()), 1
	for _, floor := range gradeFloors[int(setup.Rules())%len(gradeFloors)] {
		if wins < floor {
			grade++
		}
	}
	return grade
}

// WinRate is the share of its tries, from 0 to 1, in which the player of [Difficulty]
// wins a setup, whatever its goal. A setup always gets the same rate.
func WinRate(setup engine.Setup) float64 { return float64(simulatedWins(setup.NewGame())) / playouts }

func simulatedWins(game engine.Game) (wins int) {
	p, deck := player{random: 1, wantedRank: game.Goal().Rank()}, game.Deck()
	for _, card := range deck[:engine.PyramidSize] {
		p.pyramid |= 1 << card
	}
	for range playouts {
		if p.wins(game) {
			wins++
		}
	}
	return wins
}

// player plays by what is in play, and never thinks of what a move uncovers.
type player struct {
	random uint64
	// pyramid is the set of cards that were dealt to the pyramid.
	pyramid uint64
	// wantedRank is that of a goal of cards, or 0.
	wantedRank int
}

// wins plays until the game is won or blocked.
func (p *player) wins(game engine.Game) bool {
	for leftAtReset := 0; ; {
		legal := game.LegalMoves()
		if len(legal) == 0 {
			return game.Lacking() == 0
		}
		move := p.choose(legal)
		if move == engine.Reset {
			if game.CardsLeft() == leftAtReset && game.Status() == engine.Blocked {
				return false
			}
			leftAtReset = game.CardsLeft()
		}
		_ = game.Play(move) // The engine has just listed it.
	}
}

// choose takes the most tempting removal that it notices, at random among equals.
// With none it makes the last legal move: the draw or the reset, if there is one.
func (p *player) choose(legal []engine.Move) engine.Move {
	best, bestScore := legal[len(legal)-1], uint64(0)
	for _, move := range legal {
		if score := p.appeal(move); score > bestScore {
			best, bestScore = move, score
		}
	}
	return best
}

// appeal puts kings first, then pairs of the wanted rank, then other pairs. Among
// pairs it goes by the pyramid cards that they take.
func (p *player) appeal(move engine.Move) uint64 {
	cards := move.Cards()
	if len(cards) == 0 {
		return 0
	}
	rank := 7
	if len(cards) == 2 {
		if p.next()%overlooksOneIn == 0 {
			return 0
		}
		rank = 1 + bits.OnesCount64(p.pyramid&(1<<cards[0]|1<<cards[1]))
		if cards[0].Rank() == p.wantedRank || cards[1].Rank() == p.wantedRank {
			rank += 3
		}
	}
	return uint64(rank)<<32 | p.next()
}

// next returns 32 random bits, from Knuth's MMIX generator.
func (p *player) next() uint64 {
	p.random = p.random*6364136223846793005 + 1442695040888963407
	return p.random >> 32
}

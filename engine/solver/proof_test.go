package solver_test

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

func kindOf(card engine.Card) int { return min(card.Rank(), 13-card.Rank()) }

// easyGame is the game in which a proof must hold: the whole stock is in reach, and
// cards of the other kinds leave alone. It shares nothing with the solver.
type easyGame struct {
	deck    engine.Deck
	parents bool
	// kinds has bit k set for each kind k that must be paired.
	kinds uint
	lost  map[[2]uint64]bool
}

func losesWith(game engine.Game, kinds uint) bool {
	e := easyGame{game.Deck(), game.Rules().PairsWithParent(), kinds, map[[2]uint64]bool{}}
	return !e.wins(game.Position().Pyramid, games.InPiles(&game))
}

func open(pyramid uint64) uint64 { return engine.Position{Pyramid: pyramid}.Open() }

func (e easyGame) wins(pyramid, piles uint64) bool {
	for place := range engine.PyramidSize {
		if open(pyramid)>>place&1 != 0 && e.kinds>>kindOf(e.deck[place])&1 == 0 {
			return e.wins(pyramid&^(1<<place), piles)
		}
	}
	if pyramid == 0 || e.lost[[2]uint64{pyramid, piles}] {
		return pyramid == 0
	}
	for rest := open(pyramid); rest != 0; rest &= rest - 1 {
		card := bits.TrailingZeros64(rest)
		partners := open(pyramid) | piles
		if e.parents {
			partners |= open(pyramid &^ (1 << card))
		}
		for other := range engine.DeckSize {
			both := uint64(1)<<card | 1<<other
			if partners>>other&1 != 0 && e.deck[card].Rank()+e.deck[other].Rank() == 13 && e.wins(pyramid&^both, piles&^both) {
				return true
			}
		}
	}
	e.lost[[2]uint64{pyramid, piles}] = true
	return false
}

// checkProof holds a proof to be true and smallest, and each of its words to be so.
func checkProof(t *testing.T, game engine.Game, proof why.Proof) {
	t.Helper()
	const allKinds = 0b111_1110
	var kinds, kindsOfCards uint
	for _, kind := range proof.Kinds {
		kinds |= 1 << kind
	}
	deck := game.Deck()
	for _, card := range proof.Cards {
		kindsOfCards |= 1 << kindOf(card)
		if game.Position().Pyramid>>slices.Index(deck[:], card)&1 == 0 {
			t.Fatalf("%s: %v is not in the pyramid", games.Describe(game), card)
		}
	}
	switch {
	case proof.String() == "" || kinds != 0 && kinds != kindsOfCards || (kinds == 0) != (proof.Code == "out_of_passes") || kinds == 0 && len(proof.Cards) != 1:
		t.Fatalf("%s: %+v does not hang together", games.Describe(game), proof)
	case kinds == 0 && losesWith(game, allKinds):
		t.Fatalf("%s: some kinds prove it, and none was found", games.Describe(game))
	case kinds != 0 && !losesWith(game, kinds):
		t.Fatalf("%s: %+v is no proof", games.Describe(game), proof)
	}
	for other := uint(2); other <= allKinds; other += 2 {
		if bits.OnesCount(other) == len(proof.Kinds)-1 && losesWith(game, other) {
			t.Fatalf("%s: %+v, but the kinds %b prove it", games.Describe(game), proof, other)
		}
	}
	if proof.Stuck != nil {
		checkStuck(t, game, proof)
	}
}

// covers reports whether the pyramid card at one place must go before that at another.
func covers(place, other int) bool {
	rowAndColumn := func(place int) (row, column int) {
		for ; place > row; row++ {
			place -= row + 1
		}
		return row, place
	}
	row, column := rowAndColumn(place)
	otherRow, otherColumn := rowAndColumn(other)
	return row > otherRow && column >= otherColumn && column-otherColumn <= row-otherRow
}

func checkStuck(t *testing.T, game engine.Game, proof why.Proof) {
	t.Helper()
	deck, partners := game.Deck(), 0
	for place, card := range deck {
		if card.Rank()+proof.Stuck[0].Rank() == 13 && (game.Position().Pyramid|games.InPiles(&game))>>place&1 != 0 {
			partners++
		}
	}
	if partners != proof.Reachable+len(proof.Blocked) || proof.Reachable >= len(proof.Stuck) {
		t.Fatalf("%s: %+v miscounts %d partners", games.Describe(game), proof, partners)
	}
	for _, stuck := range proof.Stuck {
		for _, blocked := range proof.Blocked {
			a, b := slices.Index(deck[:], stuck), slices.Index(deck[:], blocked)
			if !map[string]bool{"partners_behind": covers(a, b), "partners_in_front": covers(b, a), "partners_in_line": covers(a, b) || covers(b, a)}[proof.Code] {
				t.Fatalf("%s: %+v is wrong about %v and %v", games.Describe(game), proof, stuck, blocked)
			}
		}
	}
}

func TestEachLossHasATrueAndSmallestProof(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	random, met := rand.New(rand.NewPCG(11, 0)), map[string]int{}
	for seed := range uint64(fixtures.Runs(100, 400)) {
		deck, rules := engine.Shuffle(seed), games.AllRules[seed%4]
		log := simulate(t, &s, deck, rules, random, player{overlooks: 0.1})
		loss := must(s.Loss(t.Context(), setupOf(deck, rules), log))
		if won := must(setupOf(deck, rules).Replay(log)); (loss.Outcome == solver.Winnable) != (won.CardsLeft() == 0) {
			t.Fatalf("%s: %+v", games.Describe(won), loss)
		}
		if loss.Outcome == solver.Winnable {
			continue
		}
		checkProof(t, must(setupOf(deck, rules).Replay(log[:loss.At])), loss.Why)
		met[loss.Why.Code]++
		if len(loss.Why.Kinds) > 1 {
			met["several kinds"]++
		}
		if loss.At > 0 && loss.Why.Stuck != nil && (len(loss.Why.Needed) != 1 || !slices.Contains(loss.Move.Cards(), loss.Why.Needed[0])) {
			t.Errorf("seed %d: %+v names no card of the move", seed, loss)
		}
	}
	if t.Log(met); len(met) != 6 {
		t.Errorf("met only %v", met)
	}
}

// A proof is of the easy game. This holds it against the real one.
func TestAProvenPositionIsLostInTheUncutSearch(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	random, proven := rand.New(rand.NewPCG(12, 0)), 0
	for i := range fixtures.Runs(24, 60) {
		all := games.Uncut(games.SmallPosition(t, &s, games.AllRules[i%4], random))
		for j := 0; j < len(all); j += 1 + len(all)/20 {
			p := all[j]
			proof := searchOf(t, p.Game).Prove(p.Game.Position(), 0)
			if found := proof.Kinds != nil; found != (p.Distance == games.NoWin) && (found || p.Game.Rules().Passes() == 0) {
				t.Fatalf("%s: %+v, and the distance is %d", games.Describe(p.Game), proof, p.Distance)
			}
			if proof.Kinds != nil {
				proven++
				checkProof(t, p.Game, proof)
			}
		}
	}
	if proven < 50 {
		t.Errorf("only %d positions were proven lost", proven)
	}
}

func TestTheWayBackIsTheCheaperOne(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	random, met := rand.New(rand.NewPCG(13, 0)), map[engine.Move]int{}
	for seed := range uint64(120) {
		deck, rules := engine.Shuffle(seed), games.AllRules[seed%4]
		detour := engine.Log{engine.Draw, engine.Draw, engine.Undo, engine.Restart}
		standing := simulate(t, &s, deck, rules, random, player{overlooks: 0.1})
		log := slices.Concat(detour, standing)
		loss := must(s.Loss(t.Context(), setupOf(deck, rules), log))
		if loss.At == 0 {
			if loss.WayBack != nil {
				t.Errorf("seed %d: %+v", seed, loss)
			}
			continue
		}
		before := must(setupOf(deck, rules).Replay(log[:loss.At-1]))
		back := must(setupOf(deck, rules).Replay(slices.Concat(log, loss.WayBack)))
		undos, restart := len(log)-loss.At+1, loss.At-len(detour)
		if back.Position() != before.Position() || len(loss.WayBack) != min(undos, restart) || loss.Move != log[loss.At-1] ||
			must(s.Winnable(t.Context(), back)) != solver.Winnable || must(s.Winnable(t.Context(), games.Played(back, loss.Move))) != solver.Unwinnable {
			t.Errorf("seed %d, %v: %+v", seed, log, loss)
		}
		met[loss.WayBack[0]]++
	}
	if met[engine.Undo] == 0 || met[engine.Restart] == 0 {
		t.Errorf("met only %v", met)
	}
}

// neverComeOff returns the places of the cards that no play from a game takes, by the uncut search.
func neverComeOff(game engine.Game) uint64 {
	places := ^uint64(0)
	for _, reached := range games.Uncut(game) {
		places &= reached.Game.Position().Pyramid | games.InPiles(&reached.Game)
	}
	return places
}

func TestALossToThePassesNamesTheFrontCardThatStays(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	random, met := rand.New(rand.NewPCG(19, 0)), map[engine.Rules]int{}
	for i := range fixtures.Runs(200, 2000) {
		game := games.SmallPosition(t, &s, []engine.Rules{engine.OnePass, engine.ThreePass}[i%2], random)
		// Few cards seldom need three passes, so some are spent first.
		for range random.IntN(50) * (i % 2) {
			if legal := game.LegalMoves(); len(legal) > 0 && legal[len(legal)-1].Cards() == nil {
				game = games.Played(game, legal[len(legal)-1])
			}
		}
		if must(s.Winnable(t.Context(), game)) == solver.Winnable {
			continue
		}
		proof := searchOf(t, game).ProveInHindsight(game.Position(), 0)
		if proof.Code != why.OutOfPasses {
			continue
		}
		met[game.Rules()]++
		if want := game.Deck()[bits.Len64(neverComeOff(game)&game.Position().Pyramid)-1]; !slices.Equal(proof.Cards, []engine.Card{want}) {
			t.Fatalf("%s: got %v, want %v", games.Describe(game), proof.Cards, want)
		}
	}
	if met[engine.OnePass] < 10 || met[engine.ThreePass] < 10 {
		t.Errorf("too few such losses were met: %v", met)
	}
}

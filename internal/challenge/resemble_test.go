package challenge

import (
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
)

func TestShuffledDecksAreFarFromResemblingEachOther(t *testing.T) {
	most, sum := 0, 0
	for seed := range uint64(5000) {
		places := agreement(engine.Shuffle(seed), engine.Shuffle(seed+5000))
		most, sum = max(most, places), sum+places
	}
	if most > alikePlaces-3 {
		t.Errorf("decks agree in up to %d places by chance, and in %d on average", most, sum/5000)
	}
}

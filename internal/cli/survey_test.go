package cli_test

import (
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
)

func TestSurveyOdds(t *testing.T) {
	const want = "6699 of 10000 deals can be won under classic rules: 66.99% (95% confidence interval 66.06% to 67.90%)\n"
	if got := clitest.Run(t, "", "survey", "--deals", "1-10000", "--winnable-only"); got != (clitest.Outcome{Stdout: want}) {
		t.Errorf("got %+v", got)
	}
}

// Deals 1 to 3 have the pars 65, 60 and none.
func TestSurveyPar(t *testing.T) {
	clitest.Run(t, "", "survey", "--deals", "1-3").Expect(t, 0,
		"2 of 3 deals", "Par runs from 60 to 65: mean 62.5", "\n  60-64      1  ####", "\n  65-69      1  ####")
	clitest.Run(t, "", "survey", "--deals", "1-3", "--json").Expect(t, 0,
		`{"rules":"classic","deals":3,"winnable":2,"share":0.66`, `"low":0.2076`, `"high":0.9385`,
		`"par":{"min":60,"lowerQuartile":60,"median":60,"upperQuartile":65,"max":65,"mean":62.5,"counts":[{"par":60,"deals":1},{"par":65,"deals":1}]}}`)
}

func TestSurveyOfDecksWithNoWin(t *testing.T) {
	got := clitest.Run(t, engine.Shuffle(3).String(), "survey", "--decks", "-")
	if got.Expect(t, 0, "0 of 1 deal can be won", "0.00% to 79.35%"); strings.Contains(got.Stdout, "Par") {
		t.Errorf("a spread of no pars: %s", got.Stdout)
	}
}

func TestSurveyWrongUsage(t *testing.T) {
	clitest.Run(t, "", "survey", "--deals", "1-2", "--decks", "-").Expect(t, 2, "give either --deals or --decks")
	clitest.Run(t, "", "survey", "--deals", "many").Expect(t, 2, `"many" is not a range`)
	clitest.Run(t, "", "survey", "1-100").Expect(t, 2, `unexpected argument "1-100"`)
}

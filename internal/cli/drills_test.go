package cli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
)

func TestDrillsGiveTheProofThatAReviewDoes(t *testing.T) {
	printed, traps := clitest.Run(t, "", "drills", "--count", "6", "--seed", "1", "--level", "5", "--pattern", "partners_behind"), 0
	for line := range strings.Lines(printed.Stdout) {
		var drill struct {
			Log, Move string
			Trap      bool
			Level     int
			Why       json.RawMessage
		}
		if err := json.Unmarshal([]byte(line), &drill); err != nil || drill.Level != 5 || drill.Trap != (drill.Why != nil) {
			t.Fatalf("%v: %s", err, line)
		}
		clitest.Run(t, line, "verify", "--batch", "-").Expect(t, 0)
		if traps == 0 && drill.Trap {
			review := clitest.Run(t, drill.Log+" "+drill.Move, "review", "--json", "--deck", clitest.WriteFile(t, line), "-")
			review.Expect(t, 0, `"why":`+string(drill.Why), `"code":"partners_behind"`)
			traps++
		}
	}
	if strings.Count(printed.Stdout, "\n") != 6 || traps == 0 {
		t.Errorf("want 6 drills, and a trap: %v", printed)
	}
}

func TestDrillsFollowTheirSeed(t *testing.T) {
	drills := func(args ...string) string { return clitest.Run(t, "", append([]string{"drills"}, args...)...).Stdout }
	first := drills("--seed", "010", "--count", "2")
	if first == "" || !strings.HasPrefix(drills("--seed", "10", "--json"), first) || strings.HasPrefix(drills("--seed", "11"), first) {
		t.Error("the drills do not depend on the seed alone")
	}
	if one, other := drills(), drills(); one == other {
		t.Error("with no seed, the drills are the same")
	}
}

func TestDrillsRefuseWrongUsage(t *testing.T) {
	clitest.Run(t, "", "drills", "--pattern", "out_of_passes").Expect(t, 2, "the patterns are partners_behind, ")
	clitest.Run(t, "", "drills", "--level", "6").Expect(t, 2, "levels run from 1 to 5")
	clitest.Run(t, "", "drills", "--count", "-1").Expect(t, 2, "cannot be negative")
}

package cli_test

import (
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
)

func TestDeal(t *testing.T) {
	clitest.Run(t, "", "deal", "1").Expect(t, 0, "            7d\n          9c  4d\n", "\nQc 4s 6c")
	clitest.Run(t, "", "deal", "1", "--json").Expect(t, 0, `{"deal":1,"deck":["7d","9c",`)
	clitest.Run(t, "", "deal", "50001").Expect(t, 2, "deals run from 1 to 50000")
	clitest.Run(t, "", "deal", "one").Expect(t, 2, `"one" is not a deal number`)
	clitest.Run(t, "", "deal").Expect(t, 2, "pyramid deal --help")
}

func TestNumbersAreDecimal(t *testing.T) {
	clitest.Run(t, "", "solve", "--deal", "010").Expect(t, 0, clitest.Run(t, "", "solve", "--deal", "10").Stdout)
	for _, flags := range [][]string{{"solve", "--deal"}, {"solve", "--workers"}, {"serve", "--signup-limit"}} {
		clitest.Run(t, "", append(flags, "0x10")...).Expect(t, 2, "write a whole number")
	}
}

func TestWrongUsage(t *testing.T) {
	clitest.Run(t, "", "shuffle").Expect(t, 2, `unknown command "shuffle"`)
	clitest.Run(t, "", "deal", "--colour").Expect(t, 2, "unknown flag: --colour")
}

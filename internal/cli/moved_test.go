package cli_test

import (
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
)

const (
	today       = "2026-12-25"
	resultsPath = "/daily/" + today + "/results"
)

type outcome struct{ clitest.Outcome }

func run(t *testing.T, stdin string, args ...string) outcome {
	return outcome{clitest.Run(t, stdin, args...)}
}

func (o outcome) expect(t *testing.T, status int, texts ...string) {
	t.Helper()
	o.Expect(t, status, texts...)
}

// Package clitest runs the pyramid command in a test's own process.
package clitest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/cli"
)

// Outcome is how a command ended.
type Outcome struct {
	Status         int
	Stdout, Stderr string
}

// Run runs the command.
func Run(t *testing.T, stdin string, args ...string) Outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	status := cli.Run(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	return Outcome{status, stdout.String(), stderr.String()}
}

// Expect checks the exit status, and that the output or the error has each text.
func (o Outcome) Expect(t *testing.T, status int, texts ...string) {
	t.Helper()
	if o.Status != status {
		t.Errorf("exit status %d, want %d: %s%s", o.Status, status, o.Stdout, o.Stderr)
	}
	for _, text := range texts {
		if !strings.Contains(o.Stdout+o.Stderr, text) {
			t.Errorf("no %q in: %s%s", text, o.Stdout, o.Stderr)
		}
	}
}

// WriteFile returns the path of a new file that holds a text.
func WriteFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

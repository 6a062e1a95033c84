package solver_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheGuideShowsExamplesThatRun(t *testing.T) {
	read := func(path string) string { return strings.ReplaceAll(string(must(os.ReadFile(path))), "\t", "") }
	examples := read("example_test.go") + read("../example_test.go")
	blocks := regexp.MustCompile("(?s)```go\n((?:deck|layout).*?)```").FindAllStringSubmatch(read("../../docs/building/library.md"), -1)
	for _, block := range blocks {
		if !strings.Contains(examples, "{\n"+block[1]+"}") {
			t.Errorf("no example has this body:\n%s", block[1])
		}
	}
	if len(blocks) != 4 {
		t.Errorf("the guide has %d examples, want 4", len(blocks))
	}
}

package pyramid_test

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/pyramid-daily/pyramid/"

// layers run from the bottom up. A package may import only those of lower layers.
var layers = []string{
	"internal/(textfile|typed)",
	"internal/terminal",
	"engine/internal/splitmix",
	"engine",
	"engine/solver/internal/plainjson",
	"engine/solver/why",
	"engine/solver/internal/search",
	"engine/solver/internal/coach",
	"engine/solver",
	"engine/solver/drill",
	"internal/(problem|randomcode|store|siteconfig)",
	"internal/(strictjson|sitebuild/reference|picture|server/logo)",
	"internal/(calendar|player/(names|host)|limit|verify|cli/(batch|survey)|store/(sqlite|dynamo|migrate|migrate/oldfolder))",
	"internal/(player|sitebuild|store/backup)",
	"internal/challenge",
	"internal/(leaderboard|server/(settings|datafolder))",
	"internal/(history|moderation|checkpoint|player/passkey|receipt|cli/audit)",
	"internal/league",
	"internal/account",
	"internal/server/wiring",
	"internal/(api|api/preview)",
	"internal/(server|lambda)",
	"internal/cli",
	"cmd/pyramid|functions/\\w+",
}

// confined gives, for each of some imports, the only packages that may have it.
var confined = map[string]string{
	"github.com/aws/.*": "internal/(store/dynamo|lambda)|functions/\\w+",
	"go.etcd.io/.*":     "internal/store/migrate/oldfolder",
	"modernc.org/.*":    "internal/store/sqlite",
	module + "internal/store/(sqlite|migrate/oldfolder)": "internal/server(/datafolder)?",
	module + "internal/server/datafolder":                "internal/server",
	module + "internal/store/dynamo":                     "internal/(server|lambda)",
	module + "internal/player/passkey":                   "internal/server|functions/players",
	"time|os|net(/.*)?|(math|crypto)/rand.*|io":          "(cmd|functions|internal)/.*",
}

func matches(pattern, text string) bool {
	return regexp.MustCompile("^(" + pattern + ")$").MatchString(text)
}

func layerOf(name string) int {
	return slices.IndexFunc(layers, func(pattern string) bool { return matches(pattern, name) })
}

// TestImportsPointDown covers all that the programs are built from, and so no test helper.
func TestImportsPointDown(t *testing.T) {
	listing, err := exec.Command("go", "list", "-deps", "-f", `{{if .GoFiles}}{{.ImportPath}} {{join .Imports " "}}{{end}}`, "./cmd/...", "./functions/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		name, ours := strings.CutPrefix(fields[0], module)
		if !ours {
			continue
		}
		if checked++; layerOf(name) < 0 {
			t.Errorf("%s is in no layer", name)
		}
		for _, imported := range fields[1:] {
			if other, ours := strings.CutPrefix(imported, module); ours && layerOf(other) >= layerOf(name) {
				t.Errorf("%s imports %s, which is not below it", name, other)
			}
			for pattern, allowed := range confined {
				if matches(pattern, imported) && !matches(allowed, name) {
					t.Errorf("%s may not import %s", name, imported)
				}
			}
		}
	}
	if checked < len(layers) {
		t.Errorf("only %d packages were listed", checked)
	}
}

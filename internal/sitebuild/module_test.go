package sitebuild_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/sitebuild"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
)

// project is a folder in which to run Node.
type project struct {
	*testing.T
	dir string
}

func (p project) write(name, content string) {
	p.Helper()
	if err := os.WriteFile(filepath.Join(p.dir, name), []byte(content), 0o600); err != nil {
		p.Fatal(err)
	}
}

func (p project) run(name string, args ...string) string {
	p.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(p.Context(), name, args...)
	cmd.Dir, cmd.Stderr = p.dir, &stderr
	output, err := cmd.Output()
	if err != nil {
		p.Fatalf("%s %v: %v\n%s%.2000s", name, args, err, output, &stderr)
	}
	return string(output)
}

// download fetches one of the module's files, as a page on another origin would.
func download(t *testing.T, path string) string {
	t.Helper()
	site, err := sitebuild.Open(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	handler, err := site.Handler(siteconfig.Config{})
	if err != nil {
		t.Fatal(err)
	}
	reply := httptest.NewRecorder()
	handler.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil))
	if reply.Code != http.StatusOK || reply.Header().Get("Access-Control-Allow-Origin") != "*" {
		t.Fatalf("%s: %d %v", path, reply.Code, reply.Header())
	}
	return reply.Body.String()
}

// askModule makes calls such as `solve({deal: 1})`, and returns a line for each: its JSON, or its refusal.
func askModule(t *testing.T, calls []string) []string {
	t.Helper()
	p := project{t, t.TempDir()}
	p.write("engine.mjs", download(t, "/engine.js"))
	script := []byte(`const before = Object.keys(globalThis).join();
		const { deal, verify, solve, review } = await (await import("./engine.mjs")).load();
		if (Object.keys(globalThis).join() !== before) throw new Error("it has left globals");`)
	for _, call := range calls {
		script = fmt.Appendf(script, "try { console.log(JSON.stringify(%s)) } catch (e) { console.log(e.code, e.message) }\n", call)
	}
	p.write("ask.mjs", string(script))
	return strings.Split(p.run("node", "ask.mjs"), "\n")
}

func TestTheModuleGivesWhatTheCommandsDo(t *testing.T) {
	pyramid, ending := engine.Shuffle(1).String()[:28*3], `{"pyramid":["7","6","K"`+strings.Repeat(`,"-"`, 25)+`]}`
	type sameAs struct{ call, command, stdin string }
	cases := []sameAs{
		{`deal({deal: 617})`, "deal 617 --json", ""},
		{`solve(deal({deal: 1}))`, "solve --deal 1 --json", ""},
		{`solve({deal: 3, blind: true})`, "solve --deal 3 --blind --json", ""},
		{`solve({deal: 2, winnableOnly: true})`, "solve --deal 2 --winnable-only --json", ""},
		{`solve({deal: 3, rules: "three-pass", goal: "cards:7:max"})`, "solve --deal 3 --rules three-pass --goal cards:7:max --json", ""},
		{`solve({deck: "` + pyramid + `"})`, "solve --deck - --json", pyramid},
		{`solve({position: ` + ending + `})`, "solve --position - --json", ending},
		{`review({deal: 31, log: ["5c+8c", "As+Qs"]})`, "review --deal 31 --json -", "5c+8c As+Qs"},
		{`verify({...solve({deal: 1}), rules: undefined})`, "verify --deal 1 --json -", clitest.Run(t, "", "solve", "--deal", "1").Stdout},
	}
	for _, game := range []string{
		`{"deal":1,"log":"Kc Kh D","position":true}`, `{"deal":1,"log":"Kc D Kh 6s+7h","position":true}`,
		`{"deal":1,"goal":"cards:K:2","log":"Kc Kh","position":true}`, `{"deal":2,"rules":"one-pass","log":"D U"}`,
	} {
		cases = append(cases, sameAs{"verify(" + game + ")", "verify --batch -", game})
	}
	var calls []string
	for _, c := range cases {
		calls = append(calls, c.call)
	}
	for i, line := range askModule(t, calls)[:len(cases)] {
		var got, want any
		printed := clitest.Run(t, cases[i].stdin, strings.Fields(cases[i].command)...).Stdout
		if json.Unmarshal([]byte(line), &got) != nil || json.Unmarshal([]byte(printed), &want) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives\n%s\nwant\n%s", calls[i], line, printed)
		}
	}
}

func TestTheModuleRefusesBadRequestsAndGoesOn(t *testing.T) {
	var calls, wants []string
	for call, want := range map[string]string{
		`deal(1)`:                    "bad_request expected one object",
		`deal({deal: "1"})`:          `bad_request "deal" must be a whole number`,
		`deal({deal: 2 ** 40})`:      "bad_request there is no deal",
		`verify({deal: 1})`:          `bad_request "log" is missing`,
		`verify({log: ""})`:          "bad_request give exactly one",
		`solve({deal: 1, log: "D"})`: `bad_request solve takes no "log"`,
		`solve({deal: 1, rules: 3})`: `bad_request "rules" must be a string`,
		`solve({deck: [1]})`:         `bad_deck "deck" must be a string`,
		`solve({deck: "7d 9x"})`:     `bad_deck card 2 (line 1, column 4)`,

		`verify({deal: 1, rule: "one-pass", log: ""})`:      `bad_request unknown field "rule"`,
		`verify({...deal({deal: 1}), deal: 2, log: ""})`:    "bad_request give exactly one",
		`verify({deal: 1, log: "zz"})`:                      `bad_log move 1`,
		`verify({deal: 1, log: "D ".repeat(20001)})`:        "too_large",
		`verify({deal: 1, log: " ".repeat(1e6)})`:           "too_large",
		`solve({position: {pyramid: ["7"]}})`:               "bad_position the pyramid needs 28 places",
		`solve({deal: 1, goal: "score:max", blind: true})`:  "bad_request a blind game",
		`review({deal: 1, log: "R"})`:                       "illegal_move move 1, R",
		`solve({deal: 1, position: {}})`:                    "bad_request give exactly one",
		`verify({deal: 1, goal: "cards:7:max", log: "Kc"})`: "bad_request the goal",
	} {
		calls, wants = append(calls, call), append(wants, want)
	}
	for i, line := range askModule(t, calls)[:len(calls)] {
		if !strings.HasPrefix(line, wants[i]) {
			t.Errorf("%s gives %s, want %s", calls[i], line, wants[i])
		}
	}
}

func TestThePackageRunsTheGuideInAnEmptyProject(t *testing.T) {
	root, _ := filepath.Abs("../..")
	guide, err := os.ReadFile(filepath.Join(root, "docs/building/javascript.md"))
	example := regexp.MustCompile("(?s)```js\n(import { load } from \"pyramid-daily-engine.*?)// Output:\n(.*?)```").FindStringSubmatch(string(guide))
	if example == nil {
		t.Fatalf("the guide has no example: %v", err)
	}
	p := project{t, t.TempDir()}
	p.write("package.json", `{"type": "module"}`)
	archive := strings.TrimSpace(p.run("npm", "pack", "--silent", filepath.Join(root, "site/package")))
	p.run("npm", "install", "--offline", "--no-audit", "./"+archive)
	p.write("example.js", example[1])
	if got, want := p.run("node", "example.js"), strings.ReplaceAll(example[2], "// ", ""); got != want {
		t.Errorf("it printed\n%swant\n%s", got, want)
	}
	for _, name := range []string{"engine.js", "engine.d.ts"} {
		if packed, _ := os.ReadFile(filepath.Join(p.dir, "node_modules/pyramid-daily-engine/dist", name)); string(packed) != download(t, "/"+name) {
			t.Errorf("the package's %s is not the site's", name)
		}
	}

	p.write("typed.ts", strings.Replace(example[1], ".hint.", ".hint?.", 1)+"// @ts-expect-error\nsolve({ deal: 1, rules: 'spider' });\n")
	p.run(filepath.Join(root, "site/node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts")
}

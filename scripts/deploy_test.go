package scripts_test

import (
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pyramid-daily/pyramid/internal/sitebuild"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/testkit/infratest"
)

// account is an AWS account as scripts/deploy sees it.
type account struct {
	siteURL string
	// parameters are the stack's, as Name=Value.
	parameters []string
	// failing is the step that fails: "build", "deploy", "migrate" or "prepare".
	failing string
	// status is the stack's, and itemCount that of its table. With none, there is no table.
	status, itemCount string
	// statusError is what asking for the status fails with, if it does.
	statusError string
}

// standIns give the script a site of one page, which saves uploading the whole.
func (a account) standIns(t *testing.T) (_ standIns, site string) {
	t.Helper()
	site = t.TempDir()
	if err := os.CopyFS(site, fstest.MapFS{"index.html": {}, "sw.js": {}, "assets/app.js": {}}); err != nil {
		t.Fatal(err)
	}
	var parameters strings.Builder
	for _, parameter := range a.parameters {
		name, value, _ := strings.Cut(parameter, "=")
		parameters.WriteString(`*"ParameterKey=='` + name + `'"*) echo "` + value + `" ;;` + "\n")
	}
	return newStandIns(t, map[string]string{
		"go": `case "$3 $4 $5" in
			site*) cp -R "` + site + `/." "$4" ;;
			"admin ` + a.failing + ` "*) exit 2 ;;
		esac`,
		"sam": `[ "$1" != "` + a.failing + `" ]`,
		"aws": `case "$*" in
			*StackStatus*) [ -z "` + a.statusError + `" ] || { echo "` + a.statusError + `" >&2; exit 254; }; echo "` + a.status + `" ;;
			*"-id ServerlessHttpApi"*) echo api-1 ;;
			*describe-stack-resource* | *"OutputKey=='TableName'"*) echo table-1 ;;
			*get-stage*) printf 'POST /api/v1/verify\tANY /api/v1/deals/{n}\t$default\tGET /r/{id}/picture.png\n' ;;
			"dynamodb scan"*) [ -n "` + a.itemCount + `" ] && echo "` + a.itemCount + `" ;;
			*SiteUrl*) echo "` + a.siteURL + `" ;;
			` + parameters.String() + `
			*SiteBucket*) echo bucket ;;
			*PrepareFunction*) echo prepare-1 ;;
			lambda*) for reply; do :; done; echo "no table" >"$reply"
				if [ "` + a.failing + `" = prepare ]; then echo Unhandled; else echo None; fi ;;
		esac`,
	}), site
}

var uploadCall = regexp.MustCompile(`^aws s3 cp .+ s3://bucket/(\S+) .*--cache-control (.*) --content-type (.*)$`)

func TestDeployUploadsEachFileAfterWhatItNeeds(t *testing.T) {
	t.Parallel()
	aws, site := account{siteURL: "https://pyramid.example"}.standIns(t)
	whole, err := sitebuild.Open(t.Context(), "")
	if err == nil {
		err = errors.Join(os.RemoveAll(site), whole.Write(site, siteconfig.Config{Accent: "navy", Logo: siteconfig.LogoValue([]byte("\x89PNG"))}))
	}
	if err != nil {
		t.Fatal(err)
	}
	output := infratest.Run(t, aws.script("deploy", "pyramid", "Shards=8", "Architecture=x86_64", "SiteName=Pirámide", "WeekFrom=off", "Logo=our logo.png"))
	aws.wantInOrder("go run ./cmd/pyramid site*--site-name=Pirámide --logo="+aws.dir+"/our logo.png", "sam build*Architecture=x86_64",
		`sam deploy --stack-name pyramid*--parameter-overrides Shards="8" Architecture=x86_64`,
		"admin migrate --table table-1 --site-name=Pirámide --week-from=off --logo=*logo.png --public-url=https://pyramid.example", "aws lambda invoke --function-name prepare-1",
		"go run ./cmd/pyramid site*--table table-1", "aws s3 cp")
	if len(aws.calls("sam deploy")) != 1 || !strings.HasSuffix(output, "is at https://pyramid.example\n") {
		t.Errorf("want one deployment and its address:\n%s\n%s", aws.read("calls"), output)
	}

	built, err := sitebuild.Open(t.Context(), site)
	if err != nil {
		t.Fatal(err)
	}
	local, err := built.Handler(siteconfig.Config{})
	if err != nil {
		t.Fatal(err)
	}
	var uploaded []string
	for _, call := range aws.calls("aws s3") {
		upload := uploadCall.FindStringSubmatch(call)
		if upload == nil {
			t.Fatalf("the bucket must only be added to: %s", call)
		}
		served := httptest.NewRecorder()
		local.ServeHTTP(served, httptest.NewRequest(http.MethodGet, "/"+upload[1], nil))
		if want := []string{served.Header().Get("Cache-Control"), served.Header().Get("Content-Type")}; !slices.Equal(upload[2:], want) {
			t.Errorf("%s goes up with %q, want %q", upload[1], upload[2:], want)
		}
		isEngine := strings.HasSuffix(upload[1], ".wasm")
		if strings.Contains(call, "--content-encoding br ") != isEngine || strings.Contains(call, ".br s3:") != isEngine {
			t.Errorf("the WebAssembly alone goes up compressed: %s", call)
		}
		if served.Body.Len() > 10_000_000 {
			t.Errorf("%s is too large for CloudFront to compress", upload[1])
		}
		uploaded = append(uploaded, upload[1])
	}
	if !slices.IsSortedFunc(uploaded, func(a, b string) int { return stage(a) - stage(b) }) {
		t.Errorf("the order is %q", uploaded)
	}
	if got, want := slices.Sorted(slices.Values(uploaded)), servedFiles(t, site); !slices.Equal(got, want) {
		t.Errorf("uploaded %q, want %q", got, want)
	}
}

// stage orders files so that each names only those of earlier stages.
func stage(name string) int {
	switch {
	case strings.HasPrefix(name, "assets/"):
		return 0
	case strings.HasSuffix(name, ".html"), !strings.Contains(name, "."):
		return 2
	case name == "sw.js":
		return 3
	}
	return 1
}

func servedFiles(t *testing.T, dir string) (names []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasSuffix(name, ".br") && !strings.HasPrefix(name, "templates/") {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	names = append(names, "embed", "odds", "privacy", "rules", "solver", "strategy")
	slices.Sort(names)
	return names
}

func TestDeployKeepsWhatWasGivenBefore(t *testing.T) {
	t.Parallel()
	aws, _ := account{siteURL: "https://d1.cloudfront.net", status: "UPDATE_COMPLETE", parameters: []string{"Architecture=x86_64"}}.standIns(t)
	infratest.Run(t, aws.script("deploy", "pyramid"))
	aws.wantInOrder("sam build*Architecture=x86_64", "sam deploy*--parameter-overrides Architecture=x86_64",
		"admin migrate --table table-1 --public-url=https://d1.cloudfront.net", "site*--table table-1")
	if calls := aws.calls("go run ./cmd/pyramid admin set "); len(calls) > 0 {
		t.Errorf("it changed settings: %q", calls)
	}
}

func TestDeployMovesAStacksSettingsToItsTableBeforeTheyAreLost(t *testing.T) {
	t.Parallel()
	old := account{siteURL: "https://pyramid.example", status: "UPDATE_COMPLETE", parameters: []string{"FirstDate=2026-06-01", "SignupLimit=0", "SiteName=Tri Peaks"}}
	aws, _ := old.standIns(t)
	infratest.Run(t, aws.script("deploy", "pyramid"))
	aws.wantInOrder("admin set first-date 2026-06-01 --table table-1", "admin set site-name Tri Peaks", "admin set signup-limit 0",
		"admin set public-url https://pyramid.example", "sam deploy", "admin migrate")

	old.parameters[2] = "SiteName=Pir?mide"
	aws, _ = old.standIns(t)
	wantRefusal(t, aws.script("deploy", "pyramid"), "Give SiteName=")
	infratest.Run(t, aws.script("deploy", "pyramid", "SiteName=Pirámide"))
	if calls := aws.read("calls"); strings.Contains(calls, "Pir?mide") || len(aws.calls("sam deploy")) != 1 {
		t.Errorf("it ran:\n%s", calls)
	}
}

func TestDeployDropsOnlyTheThrottlesOfRoutesThatHaveGone(t *testing.T) {
	t.Parallel()
	aws, _ := account{status: "UPDATE_COMPLETE"}.standIns(t)
	infratest.Run(t, aws.script("deploy", "pyramid"))
	const drop = "aws apigatewayv2 delete-route-settings"
	aws.wantInOrder(drop+" --api-id api-1 --stage-name $default --route-key POST /api/v1/verify", drop+"*GET /r/{id}/picture.png", "sam deploy")
	if dropped := aws.calls(drop); len(dropped) != 2 {
		t.Errorf("it ran %q", dropped)
	}
}

func TestDeployLeavesTheSiteAloneAfterAFailure(t *testing.T) {
	t.Parallel()
	for failing, words := range map[string]string{"build": "", "deploy": "was not deployed", "migrate": "was not migrated", "prepare": "the site was left as it was: no table"} {
		aws, _ := account{siteURL: "https://pyramid.example", failing: failing}.standIns(t)
		wantRefusal(t, aws.script("deploy", "pyramid"), words)
		if uploads := aws.calls("aws s3"); len(uploads) > 0 {
			t.Errorf("after a failed %s: %q", failing, uploads)
		}
	}
}

func TestDeployStartsAgainAfterAFailedFirstDeployment(t *testing.T) {
	t.Parallel()
	const url = "https://pyramid.example"
	aws, _ := account{siteURL: url, status: "ROLLBACK_COMPLETE", itemCount: "0"}.standIns(t)
	infratest.Run(t, aws.script("deploy", "pyramid"))
	aws.wantInOrder("sam build", "update-table --table-name table-1 --no-deletion-protection-enabled", "delete-table --table-name table-1",
		"delete-stack --stack-name pyramid", "wait stack-delete-complete", "sam deploy", "aws s3 cp")

	for name, kept := range map[string]account{
		"a table that holds items": {siteURL: url, status: "ROLLBACK_COMPLETE", itemCount: "1"},
		"a table that is unread":   {siteURL: url, status: "ROLLBACK_FAILED"},
	} {
		aws, _ := kept.standIns(t)
		output := infratest.Run(t, aws.script("deploy", "pyramid"))
		aws.wantInOrder("delete-stack", "sam deploy")
		if strings.Contains(aws.read("calls"), "--no-deletion-protection") || !strings.Contains(output, "table-1") {
			t.Errorf("%s must be kept, and named:\n%s", name, output)
		}
	}
}

func TestDeployTakesAStackForNewOnlyOnCloudFormationsWord(t *testing.T) {
	t.Parallel()
	aws, _ := account{statusError: "Stack with id pyramid does not exist"}.standIns(t)
	infratest.Run(t, aws.script("deploy", "pyramid"))
	aws.wantInOrder("sam deploy*Architecture=arm64", "aws s3 cp")
	if calls := aws.calls("aws apigatewayv2"); len(calls) > 0 {
		t.Errorf("a new stack has no gateway, and it ran %q", calls)
	}
	unsure, _ := account{statusError: "Rate exceeded"}.standIns(t)
	wantRefusal(t, unsure.script("deploy", "pyramid"), "cannot tell whether pyramid exists: Rate exceeded")
}

func TestDeployDeletesNothingOfAStackThatHasWorked(t *testing.T) {
	t.Parallel()
	aws, _ := account{status: "UPDATE_ROLLBACK_COMPLETE", itemCount: "0", failing: "prepare"}.standIns(t)
	wantRefusal(t, aws.script("deploy", "pyramid"), "the prepare function failed")
	if calls := aws.read("calls"); regexp.MustCompile("delet(e-table|e-stack|ion)").MatchString(calls) {
		t.Errorf("it ran:\n%s", calls)
	}
}

func TestDeployRefusesWrongUsageBeforeAnyWork(t *testing.T) {
	t.Parallel()
	aws, _ := account{}.standIns(t)
	wantRefusal(t, aws.script("deploy"), "write: scripts/deploy STACK")
	wantRefusal(t, aws.script("deploy", "Shards=8"), "write: scripts/deploy STACK")
	wantRefusal(t, aws.script("deploy", "pyramid", "Domain=pyramid.example"), "Domain=pyramid.example is not")
	wantRefusal(t, aws.script("deploy", "pyramid", "Shards"), "Shards is not")
	if calls := aws.calls(""); len(calls) > 0 {
		t.Errorf("it ran %q", calls)
	}
}

func TestAskingForHelpRunsNothing(t *testing.T) {
	t.Parallel()
	aws, _ := account{}.standIns(t)
	for _, script := range []string{"deploy", "sam-local", "package", "bench", "test", "compat"} {
		for _, word := range []string{"--help", "-h", "help"} {
			output, err := aws.script(script, word).Output()
			if text := string(output); err != nil || !strings.Contains(text, "Usage: ") || strings.Contains(text, "#") {
				t.Errorf("%s %s: %v\n%s", script, word, err, output)
			}
		}
	}
	if calls := aws.calls(""); len(calls) > 0 {
		t.Errorf("it ran %q", calls)
	}
}

func TestDeployReadsOnlyOutputsThatExist(t *testing.T) {
	text, err := os.ReadFile("deploy")
	read := regexp.MustCompile(`\$\(output (\w+)\)`).FindAllSubmatch(text, -1)
	if err != nil || len(read) == 0 {
		t.Fatalf("no outputs are read: %v", err)
	}
	outputs := infratest.Template(t, "template.yaml").At("Outputs")
	for _, name := range read {
		if !outputs.At(string(name[1])).Exists() {
			t.Errorf("the template has no output %s", name[1])
		}
	}
}

package scripts_test

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/sitebuild"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/testkit/infratest"
)

// account is an AWS account as scripts/deploy sees it.
type account struct {
	siteURL, publicURL string
	// failing is the step that fails: "build", "deploy" or "prepare".
	failing string
	// status is the stack's, and itemCount that of its table. With none, there is no table.
	status, itemCount string
	// statusError is what asking for the status fails with, if it does.
	statusError string
}

// standIns copy the built site where the script would build it, to save the time.
func (a account) standIns(t *testing.T) (_ standIns, site string) {
	t.Helper()
	site = t.TempDir()
	built, err := sitebuild.Open(t.Context(), "")
	if err == nil {
		err = built.Write(site, siteconfig.Config{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return newStandIns(t, map[string]string{
		"go":  `cp -R "` + site + `/." "$4"`,
		"sam": `[ "$1" != "` + a.failing + `" ]`,
		"aws": `case "$*" in
			*StackStatus*) [ -z "` + a.statusError + `" ] || { echo "` + a.statusError + `" >&2; exit 254; }; echo "` + a.status + `" ;;
			*describe-stack-resource*) echo table-1 ;;
			"dynamodb scan"*) [ -n "` + a.itemCount + `" ] && echo "` + a.itemCount + `" ;;
			*SiteUrl*) echo "` + a.siteURL + `" ;;
			*PublicUrl*) echo "` + a.publicURL + `" ;;
			*SiteName*) echo "Tri Peaks" ;;
			*Contact*) echo ops@example.com ;;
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
	output := infratest.Run(t, aws.script("deploy", "pyramid", "Shards=8", "Architecture=x86_64"))
	aws.wantInOrder("go run ./cmd/pyramid site", "sam build*Architecture=x86_64",
		`sam deploy --stack-name pyramid*Shards="8" Architecture=x86_64`, "aws lambda invoke --function-name prepare-1",
		"go run ./cmd/pyramid site*--public-url https://pyramid.example --site-name Tri Peaks --contact ops@example.com --terms-url", "aws s3 cp")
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
	names = append(names, "odds", "privacy", "rules", "strategy")
	slices.Sort(names)
	return names
}

func TestDeployBindsPasskeysToCloudFrontOnce(t *testing.T) {
	t.Parallel()
	const url = "https://d1.cloudfront.net"
	first, _ := account{siteURL: url}.standIns(t)
	infratest.Run(t, first.script("deploy", "pyramid"))
	first.wantInOrder("sam deploy*Architecture=arm64", `sam deploy*Architecture=arm64 PublicUrl="`+url+`"`, "aws s3 cp")

	later, _ := account{siteURL: url, publicURL: url}.standIns(t)
	infratest.Run(t, later.script("deploy", "pyramid"))
	if calls := later.calls("sam deploy"); len(calls) != 1 {
		t.Errorf("a later run deploys %q", calls)
	}
}

func TestDeployLeavesTheSiteAloneAfterAFailure(t *testing.T) {
	t.Parallel()
	for failing, words := range map[string]string{"build": "", "deploy": "", "prepare": "the site was left as it was: no table"} {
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

func TestDeployStartsTheWeekOnlyOnANewTable(t *testing.T) {
	t.Parallel()
	missing := account{statusError: "Stack with id pyramid does not exist"}
	for _, c := range []struct {
		account
		parameter, want string
	}{
		{missing, "Shards=8", `WeekFrom="2026-01-01"`},
		{missing, "FirstDate=2027-01-01", `WeekFrom="2027-01-01"`},
		{missing, "WeekFrom=off", `WeekFrom="off"`},
		{missing, "TableName=restored", ""},
		{account{status: "ROLLBACK_COMPLETE"}, "Shards=8", `WeekFrom="2026-01-01"`},
		{account{status: "UPDATE_COMPLETE"}, "Shards=8", ""},
	} {
		c.failing = "deploy"
		aws, _ := c.standIns(t)
		wantRefusal(t, aws.script("deploy", "pyramid", c.parameter), "was not deployed")
		if got := regexp.MustCompile(`WeekFrom=\S*`).FindAllString(aws.read("calls"), -1); strings.Join(got, " ") != c.want {
			t.Errorf("%+v deploys with %q", c, got)
		}
	}
	unsure, _ := account{statusError: "Rate exceeded"}.standIns(t)
	wantRefusal(t, unsure.script("deploy", "pyramid"), "cannot tell whether pyramid exists: Rate exceeded")
}

func TestDeployDeletesNothingOfAStackThatHasWorked(t *testing.T) {
	t.Parallel()
	aws, _ := account{status: "UPDATE_ROLLBACK_COMPLETE", itemCount: "0", failing: "prepare"}.standIns(t)
	wantRefusal(t, aws.script("deploy", "pyramid"), "the prepare function failed")
	if calls := aws.read("calls"); strings.Contains(calls, "delet") {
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

package scripts_test

import (
	"net/http/httptest"
	"net/url"
	"os"
	"strconv"
	"syscall"
	"testing"

	"github.com/truora/minidyn/server"

	"github.com/pyramid-daily/pyramid/internal/store/dynamo"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/infratest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func parseURL(t *testing.T, text string) *url.URL {
	t.Helper()
	parsed, err := url.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// The test listens where DynamoDB Local and sam local would.
func TestSamLocalEndsInAPlayableGame(t *testing.T) {
	t.Parallel()
	// Always a server of its own, since the script chooses the table's name.
	storetest.DynamoEndpoint(t)
	dynamoDB := httptest.NewServer(server.NewServer())
	defer dynamoDB.Close()
	env, endpoint := infratest.LocalOverrides(t), dynamoDB.URL
	table, err := dynamo.Open(t.Context(), env["PYRAMID_TABLE"], endpoint)
	if err != nil {
		t.Fatal(err)
	}
	gateway := httptest.NewServer(apitest.NewServer(t, table).Handler)
	defer gateway.Close()
	tools := newStandIns(t, map[string]string{
		"docker": `[ "$2" != inspect ]`,
		"sam":    `[ "$1" = build ] || { echo $$ >"$HERE/pid"; echo "$PYRAMID_PUBLIC_URL $AWS_ACCESS_KEY_ID$AWS_PROFILE" >"$HERE/env"; exec sleep 600; }`,
	})
	cmd, port := tools.script("sam-local"), infratest.FreePort(t)
	cmd.Env = append(cmd.Env, "AWS_PROFILE=production",
		"SITE_PORT="+port, "API_PORT="+parseURL(t, gateway.URL).Port(), "DYNAMODB_PORT="+parseURL(t, endpoint).Port())
	script := infratest.Start(t, cmd, port)

	sample := wantPlayable(t, port)
	sample.Token = "sampleplayer0001_SAMPLE"
	sample.Get("/me").Want(200, "name", "Sample Ibis")
	script.Stop()

	inside := parseURL(t, env["PYRAMID_DYNAMODB_ENDPOINT"])
	tools.wantInOrder("sam build*Architecture=", "docker network create pyramid-local",
		"docker run*--name "+inside.Hostname()+" --network pyramid-local --publish 127.0.0.1:*:"+inside.Port()+" *-sharedDb",
		"sam local start-api --host 127.0.0.1*--env-vars "+infratest.LocalEnv+" --docker-network pyramid-local*Architecture=",
		"docker stop "+inside.Hostname())
	if got, want := tools.read("env"), "http://localhost:"+port+" local"; got != want {
		t.Errorf("sam local got the address and credentials %q, want %q", got, want)
	}
	if pid, err := strconv.Atoi(tools.read("pid")); err != nil || isRunning(pid) {
		t.Errorf("sam local was left running: %v", err)
	}
}

func isRunning(pid int) bool {
	process, err := os.FindProcess(pid)
	return err == nil && process.Signal(syscall.Signal(0)) == nil
}

func TestSamLocalSaysWhenDockerIsOff(t *testing.T) {
	t.Parallel()
	wantRefusal(t, newStandIns(t, map[string]string{"docker": "false", "sam": ""}).script("sam-local"), "Docker is not running")
}

func TestTheLocalEnvOverridesOnlyWhatIsDeclared(t *testing.T) {
	functions := infratest.Functions(t)
	for name := range infratest.LocalOverrides(t) {
		_, inDeal := functions["deal"].Env[name]
		if _, inPlayers := functions["players"].Env[name]; !inDeal && !inPlayers {
			t.Errorf("sam local would ignore %s", name)
		}
	}
}

// These tests run the functions' real programs under AWS's Lambda emulator, set
// up from template.yaml as sam local would, against a DynamoDB API server.
package functions_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/infratest"
)

// programs holds NAME/bootstrap for each function built so far.
var programs string

func TestMain(m *testing.M) {
	var err error
	programs, err = os.MkdirTemp("", "pyramid-functions-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(programs)
	m.Run()
}

var builds sync.Map

// bootstrap builds the program in a folder, once.
func bootstrap(t testing.TB, folder string) string {
	t.Helper()
	program := filepath.Join(programs, filepath.Base(folder), "bootstrap")
	build, _ := builds.LoadOrStore(folder, sync.OnceValues(exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", program, "./"+folder).CombinedOutput))
	if output, err := build.(func() ([]byte, error))(); err != nil {
		t.Fatalf("building %s: %v\n%s", folder, err, output)
	}
	return program
}

// emulator is the path of the tool that tools/go.mod pins.
var emulator = sync.OnceValues(func() (string, error) {
	var complaints bytes.Buffer
	cmd := exec.Command("go", "-C", "../tools", "tool", "-n", "aws-lambda-rie")
	cmd.Stderr = &complaints
	path, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("building the Lambda emulator: %w\n%s", err, &complaints)
	}
	return strings.TrimSpace(string(path)), nil
})

// instance is one function under the emulator, which takes one call at a time
// and starts the program at the first.
type instance struct {
	*infratest.Process
	t   testing.TB
	url string
}

var offAWS = []string{"AWS_ACCESS_KEY_ID=test", "AWS_SECRET_ACCESS_KEY=test", "AWS_REGION=us-east-1", "AWS_EC2_METADATA_DISABLED=true"}

func emulate(t testing.TB, folder string, environ []string) instance {
	t.Helper()
	path, err := emulator()
	if err != nil {
		t.Fatal(err)
	}
	port := infratest.FreePort(t)
	// Without both addresses it listens on every interface.
	cmd := exec.Command(path,
		"--runtime-interface-emulator-address", "127.0.0.1:"+port,
		"--runtime-api-address", "127.0.0.1:"+infratest.FreePort(t),
		bootstrap(t, folder))
	cmd.Env = slices.Concat(offAWS, environ)
	return instance{infratest.Start(t, cmd, port), t, "http://127.0.0.1:" + port + "/2015-03-31/functions/function/invocations"}
}

// invoke sends an event and decodes the reply, and stops the test if the function fails.
func (i instance) invoke(event []byte, into any) {
	i.t.Helper()
	response, err := http.Post(i.url, "application/json", bytes.NewReader(event))
	if err != nil {
		i.t.Fatal(err)
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	var failure struct{ ErrorType string }
	if err != nil || json.Unmarshal(reply, &failure) != nil || failure.ErrorType != "" || json.Unmarshal(reply, into) != nil {
		i.t.Fatalf("the invocation failed: %s %s\n%s", response.Status, reply, i.Output())
	}
}

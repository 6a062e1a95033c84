package cli_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func adminProcess(t *testing.T, args ...string) (_ *exec.Cmd, stderr *strings.Builder) {
	process, stderr := exec.CommandContext(t.Context(), os.Args[0], append([]string{"admin"}, args...)...), &strings.Builder{}
	process.Env, process.Stderr = append(os.Environ(), asCommand+"=1"), stderr
	return process, stderr
}

func TestAStoppedImportLeavesNoCopy(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGKILL} {
		temporary := t.TempDir()
		process, stderr := adminProcess(t, "import", "-", "--data", t.TempDir())
		process.Env = append(process.Env, "TMPDIR="+temporary)
		stdin, err := process.StdinPipe()
		if err != nil {
			t.Fatal(err)
		}
		if err := process.Start(); err != nil {
			t.Fatal(err)
		}
		// This is more than a pipe holds, so once it is written the import is under way.
		if _, err := io.WriteString(stdin, `{"pyramidExport":1}`+strings.Repeat(strings.Repeat(" ", 999)+"\n", 1000)); err != nil {
			t.Fatal(err)
		}
		if err := process.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		if process.Wait() == nil || signal != syscall.SIGKILL && !strings.Contains(stderr.String(), "nothing was imported") {
			t.Errorf("%v: %v: %s", signal, process.ProcessState, stderr)
		}
		if left, _ := os.ReadDir(temporary); len(left) > 0 {
			t.Errorf("%v left %v", signal, left)
		}
	}
}

func TestAStoppedExportLeavesNoFile(t *testing.T) {
	table := managedDynamo(t)
	table.playDay()
	endpoint, _ := url.Parse(table.flags[1])
	scanning := make(chan struct{}, 1)
	stalled := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.Header.Get("X-Amz-Target"), ".Scan") {
			httputil.NewSingleHostReverseProxy(endpoint).ServeHTTP(w, r)
			return
		}
		_, _ = io.Copy(io.Discard, r.Body) // Only then does the server notice a client leave.
		scanning <- struct{}{}
		<-r.Context().Done()
	}))
	defer stalled.Close()

	path := filepath.Join(t.TempDir(), "backup.jsonl")
	process, stderr := adminProcess(t, "export", path, "--dynamodb-endpoint", stalled.URL, "--table", table.flags[3])
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	<-scanning
	if err := process.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if process.Wait() == nil || !strings.Contains(stderr.String(), "interrupt") {
		t.Errorf("%v: %s", process.ProcessState, stderr)
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("a part of the export was left")
	}
}

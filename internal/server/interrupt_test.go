package server_test

import (
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
)

func adminProcess(t *testing.T, args ...string) (_ *exec.Cmd, stderr *strings.Builder) {
	process, stderr := exec.CommandContext(t.Context(), os.Args[0], append([]string{"admin"}, args...)...), &strings.Builder{}
	process.Env, process.Stderr = append(os.Environ(), asCommand+"=1"), stderr
	return process, stderr
}

func TestAStoppedImportLeavesNoCopy(t *testing.T) {
	t.Parallel()
	// Under nohup the command would inherit an ignored SIGHUP, unless this process listens for it.
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	defer signal.Stop(hangups)
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGKILL} {
		temporary, dir := t.TempDir(), filepath.Join(t.TempDir(), "new")
		process, stderr := adminProcess(t, "import", "-", "--data", dir)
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
		if signal != syscall.SIGKILL {
			wantMissing(t, dir)
			continue
		}
		clitest.Run(t, "", serveArgs(t, "--data", dir)...).Expect(t, 2, "to finish an import")
		folderAt(t, dir).admin("", "import", frozen("2.2", "backup.jsonl")).Expect(t, 0)
		startServer(t, "--data", dir).Get(boardPath).Want(200, "players", "3")
	}
}

func TestAStoppedExportLeavesNoFile(t *testing.T) {
	t.Parallel()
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

	for _, signal := range []os.Signal{os.Interrupt, os.Kill} {
		dir := t.TempDir()
		path := filepath.Join(dir, "backup.jsonl")
		process, stderr := adminProcess(t, "export", path, "--dynamodb-endpoint", stalled.URL, "--table", table.flags[3])
		if err := process.Start(); err != nil {
			t.Fatal(err)
		}
		<-scanning
		if err := process.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		if process.Wait() == nil || signal == os.Interrupt && (!strings.Contains(stderr.String(), "interrupt") || len(filesIn(t, dir)) > 0) {
			t.Errorf("%v: %s", process.ProcessState, stderr)
		}
		wantMissing(t, path)
		table.admin("", "export", path).Expect(t, 0)
		if files := filesIn(t, dir); len(files) != 1 {
			t.Errorf("the next export leaves %v", slices.Collect(maps.Keys(files)))
		}
	}
}

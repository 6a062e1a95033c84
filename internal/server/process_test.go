package server_test

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/cli"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
)

const asCommand = "PYRAMID_TEST_AS_COMMAND"

// TestMain lets the test binary stand in for the command, in a process that can be killed.
func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

type runningServer struct {
	apitest.Client
	url     string
	process *exec.Cmd
	// stderr is whole once the process has ended.
	stderr *strings.Builder
}

// serveArgs serve a one-line site, to spare building the real one.
func serveArgs(t *testing.T, flags ...string) []string {
	t.Helper()
	site := t.TempDir()
	if err := os.WriteFile(filepath.Join(site, "index.html"), []byte("the site"), 0o600); err != nil {
		t.Fatal(err)
	}
	return append([]string{"serve", "--addr", "127.0.0.1:0", "--now", apitest.StartTime, "--site", site}, flags...)
}

func startServer(t *testing.T, flags ...string) runningServer {
	t.Helper()
	process := exec.Command(os.Args[0], serveArgs(t, flags...)...)
	var stderr strings.Builder
	process.Env, process.Stderr = append(os.Environ(), asCommand+"=1"), &stderr
	stdout, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	server := runningServer{process: process, stderr: &stderr}
	t.Cleanup(server.kill)
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	_, port, found := strings.Cut(strings.TrimSpace(line), "http://localhost:")
	if !found {
		server.kill()
		t.Fatalf("serve printed no address: %s%s", line, &stderr)
	}
	server.url = "http://127.0.0.1:" + port
	server.Client = apitest.At(t, server.url)
	return server
}

func (s runningServer) kill() {
	_ = s.process.Process.Kill()
	_ = s.process.Wait()
}

// head is a reply without its body.
type head struct {
	Status     string
	StatusCode int
	Header     http.Header
}

// page asks for a path as it is, and follows no redirect.
func (s runningServer) page(t *testing.T, path string) (head, string) {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, s.url+path, nil)
	reply, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	body, _ := io.ReadAll(reply.Body)
	return head{reply.Status, reply.StatusCode, reply.Header}, string(body)
}

// startupNotes is what a server says when it starts.
func startupNotes(t *testing.T, flags ...string) string {
	t.Helper()
	server := startServer(t, flags...)
	server.Get("/health").Want(200)
	server.stop(t)
	return server.stderr.String()
}

func (s runningServer) stop(t *testing.T) {
	t.Helper()
	if err := errors.Join(s.process.Process.Signal(os.Interrupt), s.process.Wait()); err != nil {
		t.Fatal(err, s.stderr)
	}
}

package server_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const (
	today       = "2026-12-25"
	resultsPath = "/daily/" + today + "/results"
	boardPath   = "/daily/" + today + "/leaderboard"
)

var givingUp = apitest.Object{"log": "", "resign": true}

func TestServeOnEachStore(t *testing.T) {
	t.Parallel()
	for name, flags := range map[string][]string{
		"local":    nil,
		"dynamodb": {"--dynamodb-endpoint", storetest.DynamoEndpoint(t), "--table", storetest.TableName()},
	} {
		t.Run(name, func(t *testing.T) {
			flags = append(flags, "--data", t.TempDir())
			first := startServer(t, flags...)
			ibis := first.NewPlayer("Ibis")
			ibis.Post(resultsPath, apitest.Object{"log": first.Win(today)}).Want(201, "rank", "1")
			first.kill()
			ibis.Via(startServer(t, flags...).Client).Get("/me/results/"+today).Want(200, "outcome", "won", "rank", "1")
		})
	}
}

func TestAcknowledgedResultsSurviveAKill(t *testing.T) {
	t.Parallel()
	flags := []string{"--data", t.TempDir(), "--signup-limit", "0"}
	server := startServer(t, flags...)
	const clients, each, killAfter = 8, 25, 60
	acknowledged, players := make(chan apitest.Client, clients*each), make(chan apitest.Client, clients*each)
	for range cap(players) {
		players <- server.NewPlayer("Ibis")
	}
	close(players)
	var uploads sync.WaitGroup
	for range clients {
		uploads.Go(func() {
			for player := range players {
				if uploadStatus(server.url, player.Token) != 201 {
					return
				}
				if acknowledged <- player; len(acknowledged) >= killAfter {
					_ = server.process.Process.Kill()
				}
			}
		})
	}
	uploads.Wait()
	server.kill()
	if close(acknowledged); len(acknowledged) < killAfter {
		t.Fatalf("only %d uploads were acknowledged", len(acknowledged))
	}
	restarted := startServer(t, flags...)
	for player := range acknowledged {
		player.Via(restarted.Client).Get("/me/results/"+today).Want(200, "rank", "1")
	}
	restarted.kill()
	clitest.Run(t, "", "admin", "recount", today, "--data", flags[1], "--now", apitest.StartTime).Expect(t, 0, "made 0 repairs")
}

// uploadStatus is 0 if no reply came.
func uploadStatus(url, token string) int {
	request, _ := http.NewRequest(http.MethodPost, url+"/api/v1"+resultsPath, strings.NewReader(`{"log": "", "resign": true}`))
	request.Header.Set("Authorization", "Bearer "+token)
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0
	}
	defer reply.Body.Close()
	return reply.StatusCode
}

func TestShutdownFinishesARequestUnderWay(t *testing.T) {
	t.Parallel()
	server := startServer(t, "--data", t.TempDir())
	address := strings.TrimPrefix(server.url, "http://")
	connection, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	fmt.Fprint(connection, "POST /api/v1/players HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n")
	replies := bufio.NewReader(connection)
	if line, err := replies.ReadString('\n'); !strings.Contains(line, "100 Continue") {
		t.Fatal(line, err)
	}
	if err := server.process.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	for probe, err := net.Dial("tcp", address); err == nil; probe, err = net.Dial("tcp", address) {
		probe.Close()
		time.Sleep(10 * time.Millisecond)
	}
	fmt.Fprint(connection, "{}")
	if rest, _ := io.ReadAll(replies); !strings.Contains(string(rest), "201 Created") {
		t.Errorf("the reply: %s", rest)
	}
	if err := server.process.Wait(); err != nil {
		t.Errorf("the exit: %v", err)
	}
}

func TestServeSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	taken, free := t.TempDir(), filepath.Join(t.TempDir(), "new")
	server := startServer(t, "--data", taken)
	for want, flags := range map[string][]string{
		"is already in use":               {"--addr", strings.TrimPrefix(server.url, "http://")},
		"is in use by another pyramid":    {"--data", taken},
		"as the data folder":              {"--data", clitest.WriteFile(t, "")},
		"write HOST:PORT":                 {"--addr", "8080"},
		"--now":                           {"--now", "noon"},
		"--first-date":                    {"--first-date", "1/1/2026"},
		"--week-from":                     {"--week-from", "monday"},
		"[dev site] were all set":         {"--dev"},
		"--site-name: write one line":     {"--site-name", strings.Repeat("n", 41)},
		"neither an e-mail address":       {"--contact", "javascript:alert(1)"},
		"--terms-url":                     {"--terms-url", "example.com/terms"},
		"not a URL like":                  {"--public-url", "example.com"},
		"with only letters, digits":       {"--public-url", "https://example.com/a b"},
		"it has no index.html":            {"--site", t.TempDir()},
		"--table needs":                   {"--table", "pyramid"},
		"passkeys need a host name":       {"--public-url", "http://127.0.0.1:8080"},
		"whole number of 0 or more":       {"--signup-limit", "-1"},
		"not a URL that starts with http": {"--api", "localhost:3000"},
	} {
		clitest.Run(t, "", serveArgs(t, append([]string{"--data", free, "--secret", "s"}, flags...)...)...).Expect(t, 2, want)
		wantMissing(t, free)
	}
}

func TestAnotherDayIsNeverTriedOnTheRealData(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	clitest.Run(t, "", serveArgs(t)...).Expect(t, 2, "--now needs --data")
	startupNotes(t, managedDynamo(t).flags...)
	if files := filesIn(t, home); len(files) > 0 {
		t.Errorf("it made %v", files)
	}
}

func TestAProxyOnThisMachineNeedsNoFlag(t *testing.T) {
	t.Parallel()
	server := startServer(t, "--data", t.TempDir(), "--signup-limit", "1")
	for i, forwardedFor := range []string{"192.0.2.1", "192.0.2.2, 192.0.2.1", "192.0.2.2"} {
		request, _ := http.NewRequest(http.MethodPost, server.url+"/api/v1/players", nil)
		request.Header.Set("X-Forwarded-For", forwardedFor)
		reply, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if reply.Body.Close(); reply.StatusCode != []int{201, 429, 201}[i] {
			t.Errorf("for %s: %s", forwardedFor, reply.Status)
		}
	}
}

func TestASiteUnderAPath(t *testing.T) {
	t.Parallel()
	server := startServer(t, "--data", t.TempDir(), "--site-name", "Peaks", "--public-url", "https://example.com/games/pyramid/")
	ibis := server.NewPlayer("Ibis")
	ibis.Post("/me/passkeys/options", nil).Want(200, "publicKey.rp.id", "example.com", "publicKey.rp.name", "Peaks")
	id := ibis.Post(resultsPath, givingUp).Want(201).Text("id")
	// A proxy may pass the path on, or strip it.
	for _, prefix := range []string{"/games/pyramid", ""} {
		for path, want := range map[string]string{"/": "the site", "/api/v1/health": "ok", "/r/" + id: "https://example.com/games/pyramid/r/" + id} {
			if reply, body := server.page(t, prefix+path); reply.StatusCode != http.StatusOK || !strings.Contains(body, want) {
				t.Errorf("%s: %s %s", prefix+path, reply.Status, body)
			}
		}
	}
	if reply, _ := server.page(t, "/games/pyramid?deal=1"); reply.Header.Get("Location") != "/games/pyramid/?deal=1" {
		t.Errorf("without its slash: %s %v", reply.Status, reply.Header)
	}
}

func TestServeFlags(t *testing.T) {
	t.Parallel()
	behind := startServer(t, "--data", t.TempDir(), "--first-date", "2026-12-24", "--signup-limit", "1", "--site-name", "Peaks")
	front := startServer(t, "--api", behind.url)
	front.Get("/daily/today").Want(200, "date", today, "number", "2")
	front.Get("/daily/2026-12-23").Refused(404, "not_found")
	id := front.As(front.Post("/players", nil).Want(201)).Post(resultsPath, givingUp).Want(201).Text("id")
	if page, text := front.page(t, "/r/"+id); !strings.Contains(text, "gave up on Peaks #2") || page.Header.Get("Content-Security-Policy") == "" {
		t.Errorf("a result's page: %v\n%s", page.Header, text)
	}
	front.Post("/players", nil).Refused(429, "rate_limited")
}

func TestServeSaysWhichDailyIsOn(t *testing.T) {
	t.Parallel()
	for first, want := range map[string]string{"2026-12-20": "daily is number 6.", "2027-01-01": "first daily is on 2027-01-01"} {
		server := startServer(t, "--data", t.TempDir(), "--first-date", first)
		server.Get("/health").Want(200)
		if server.kill(); !strings.Contains(server.stderr.String(), want) {
			t.Errorf("no %q in: %s", want, server.stderr)
		}
	}
}

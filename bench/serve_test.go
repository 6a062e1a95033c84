//go:build linux

package bench_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/crowd"
	"github.com/pyramid-daily/pyramid/internal/testkit/emulator"
)

// BenchmarkServe loads the real command, then kills it and counts what it kept.
func BenchmarkServe(b *testing.B) {
	const players, rounds, healthChecks = 100_000, 20, 30_000
	command, site, data := buildCommand(b), b.TempDir(), b.TempDir()
	run(b, command, "site", site)
	arguments := []string{
		"serve", "--addr", "127.0.0.1:0", "--data", data, "--site", site,
		"--signup-limit", "0", "--secret", apitest.Secret, "--now", apitest.StartTime,
	}
	server := start(b, command, arguments...)
	address := listeningAt(b, server)
	lines := dial(b, address)
	uploads := prepareUploads(b, lines, crowd.Fetch(apitest.At(b, "http://"+address), today), players)

	health := encodeRequest(http.MethodGet, "/health", "", nil)
	var healthRates, uploadRates, ratios []float64
	for round := range rounds {
		batch := uploads[round*players/rounds:][:players/rounds]
		healthRates = append(healthRates, lines.rate(b, healthChecks, http.StatusOK, func(int) []byte { return health }))
		uploadRates = append(uploadRates, lines.rate(b, len(batch), http.StatusCreated, func(i int) []byte { return batch[i] }))
		ratios = append(ratios, uploadRates[round]/healthRates[round])
	}
	server.kill()
	restarted := apitest.At(b, "http://"+listeningAt(b, start(b, command, arguments...)))
	kept := restarted.Get("/daily/" + today + "/leaderboard").Want(http.StatusOK).Text("players")

	printTable(fmt.Sprintf("pyramid serve, %d clients, medians of %d rounds", clients, rounds),
		fmt.Sprintf("/health a second|%.0f||", median(healthRates)),
		fmt.Sprintf("uploads a second|%.0f||", median(uploadRates)),
		fmt.Sprintf("ratio|%.3f|at least 0.1|%s", median(ratios), verdict(b, median(ratios) >= 0.1)),
		fmt.Sprintf("results after SIGKILL|%s|%d|%s", kept, players, verdict(b, kept == fmt.Sprint(players))))
}

// BenchmarkBeside compares durable uploads with those of an earlier release, whose
// command PYRAMID_EARLIER names. The two take turns, so that both meet the same noise.
func BenchmarkBeside(b *testing.B) {
	const players, rounds = 40_000, 10
	earlier := os.Getenv("PYRAMID_EARLIER")
	if earlier == "" {
		b.Fatal("set PYRAMID_EARLIER to the path of an earlier release's command")
	}
	var uploaders [2]func(round int) float64
	for i, command := range []string{earlier, buildCommand(b)} {
		address := listeningAt(b, start(b, command, "serve", "--addr", "127.0.0.1:0", "--data", b.TempDir(), "--week-from", "off",
			"--signup-limit", "0", "--secret", apitest.Secret, "--now", apitest.StartTime))
		lines := dial(b, address)
		uploads := prepareUploads(b, lines, crowd.Fetch(apitest.At(b, "http://"+address), today), players)
		uploaders[i] = func(round int) float64 {
			return lines.rate(b, players/rounds, http.StatusCreated, func(i int) []byte { return uploads[round*players/rounds+i] })
		}
	}
	var before, after, ratios []float64
	for round := range rounds {
		before, after = append(before, uploaders[0](round)), append(after, uploaders[1](round))
		ratios = append(ratios, after[round]/before[round])
	}
	printTable(fmt.Sprintf("durable uploads a second, %d clients, medians of %d rounds", clients, rounds),
		fmt.Sprintf("the earlier release|%.0f||", median(before)),
		fmt.Sprintf("this checkout|%.0f||", median(after)),
		fmt.Sprintf("ratio|%.2f|at least a third|%s", median(ratios), verdict(b, median(ratios) >= 1.0/3)))
}

func listeningAt(b *testing.B, server process) string {
	line, err := server.output.ReadString('\n')
	check(b, err)
	return "127.0.0.1" + strings.TrimSpace(line[strings.LastIndexByte(line, ':'):])
}

// prepareUploads signs players up, and returns a request from each, in an order
// that has nothing to do with that of their signing up.
func prepareUploads(b *testing.B, lines connections, day crowd.Day, players int) [][]byte {
	uploads, signUp := make([][]byte, players), encodeRequest(http.MethodPost, "/players", "", []byte("{}"))
	share(b, players, func(client, i int) error {
		var credentials struct{ Token string }
		body, err := lines[client].call(signUp, http.StatusCreated)
		if err != nil {
			return err
		}
		err = json.Unmarshal(body, &credentials)
		game := day.Play(rand.New(rand.NewPCG(1, uint64(i))))
		uploads[i] = encodeRequest(http.MethodPost, day.ResultsPath(), credentials.Token, emulator.Encode(game))
		return err
	})
	rand.Shuffle(players, func(i, j int) { uploads[i], uploads[j] = uploads[j], uploads[i] })
	return uploads
}

// Requests are made beforehand and written straight to a socket. The clients
// share the server's cores, and a costlier one would flatter the ratio.
func encodeRequest(method, path, token string, body []byte) []byte {
	header := fmt.Sprintf("%s %s%s HTTP/1.1\r\nHost: localhost\r\n", method, api.Prefix, path)
	if token != "" {
		header += "Authorization: Bearer " + token + "\r\n"
	}
	if body != nil {
		header += fmt.Sprintf("Content-Type: application/json\r\nContent-Length: %d\r\n", len(body))
	}
	return append([]byte(header+"\r\n"), body...)
}

type connection struct {
	net.Conn
	replies *bufio.Reader
}

func (c connection) call(request []byte, wantStatus int) ([]byte, error) {
	if _, err := c.Write(request); err != nil {
		return nil, err
	}
	reply, err := http.ReadResponse(c.replies, nil)
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if reply.StatusCode != wantStatus {
		return nil, fmt.Errorf("status %d, want %d: %s", reply.StatusCode, wantStatus, body)
	}
	return body, err
}

// connections has one for each client.
type connections []connection

func dial(b *testing.B, address string) (lines connections) {
	for range clients {
		socket, err := net.Dial("tcp", address)
		check(b, err)
		b.Cleanup(func() { socket.Close() })
		lines = append(lines, connection{socket, bufio.NewReader(socket)})
	}
	return lines
}

func (c connections) rate(b *testing.B, n, wantStatus int, request func(i int) []byte) float64 {
	began := time.Now()
	share(b, n, func(client, i int) error {
		_, err := c[client].call(request(i), wantStatus)
		return err
	})
	return float64(n) / time.Since(began).Seconds()
}

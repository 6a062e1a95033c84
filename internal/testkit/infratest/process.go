package infratest

import (
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

// Ports are taken from below the range in which the system gives them out, so
// that no other test's socket takes one before the program that it is for.
const firstPort, ports = 20_000, 12_000

var (
	portOffset = rand.Int32N(ports)
	portsTried atomic.Int32
)

// FreePort returns a port that is free on 127.0.0.1.
func FreePort(t testing.TB) string {
	t.Helper()
	for range ports {
		port := strconv.Itoa(int(firstPort + (portOffset+portsTried.Add(1))%ports))
		if listener, err := net.Listen("tcp", "127.0.0.1:"+port); err == nil && listener.Close() == nil {
			return port
		}
	}
	t.Fatal("no port is free")
	return ""
}

// Run runs a command to its end, and returns what it wrote.
func Run(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return string(output)
}

// Process is a program that runs until it is stopped or the test ends.
type Process struct {
	// Stop asks the program to end, and waits until it has.
	Stop func()

	t      testing.TB
	output string
	ended  chan struct{}
}

// Start starts a program, and waits until it listens on a port of 127.0.0.1.
func Start(t testing.TB, cmd *exec.Cmd, port string) *Process {
	t.Helper()
	p := &Process{t: t, output: filepath.Join(t.TempDir(), "output"), ended: make(chan struct{})}
	file, err := os.Create(p.output)
	if err == nil {
		defer file.Close()
		cmd.Stdout, cmd.Stderr = file, file
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = cmd.Wait() // Being stopped is an error, and any other shows in the output.
		close(p.ended)
	}()
	p.Stop = sync.OnceFunc(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // It may have ended already.
		<-p.ended
	})
	t.Cleanup(p.Stop)
	p.await(port)
	return p
}

func (p *Process) await(port string) {
	p.t.Helper()
	for pause := time.Millisecond; ; pause = min(2*pause, 100*time.Millisecond) {
		if connection, err := net.Dial("tcp", "127.0.0.1:"+port); err == nil && connection.Close() == nil {
			return
		}
		select {
		case <-p.ended:
			p.t.Fatalf("the program ended before it listened:\n%s", p.Output())
		case <-time.After(pause):
		}
	}
}

// Output is what the program has written so far.
func (p *Process) Output() string {
	p.t.Helper()
	text, err := os.ReadFile(p.output)
	if err != nil {
		p.t.Fatal(err)
	}
	return string(text)
}

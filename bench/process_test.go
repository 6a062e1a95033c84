//go:build linux

package bench_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func buildCommand(b *testing.B) string {
	command := filepath.Join(b.TempDir(), "pyramid")
	run(b, "go", "build", "-o", command, "github.com/pyramid-daily/pyramid/cmd/pyramid")
	return command
}

func run(b *testing.B, program string, arguments ...string) {
	if output, err := exec.CommandContext(b.Context(), program, arguments...).CombinedOutput(); err != nil {
		b.Fatalf("%s: %v\n%s", program, err, output)
	}
}

// process is a running program, which ends with the benchmark at the latest.
type process struct {
	cmd    *exec.Cmd
	input  io.Writer
	output *bufio.Reader
}

func start(b *testing.B, program string, arguments ...string) process {
	cmd := exec.Command(program, arguments...)
	input, err := cmd.StdinPipe()
	check(b, err)
	output, err := cmd.StdoutPipe()
	check(b, err)
	check(b, cmd.Start())
	started := process{cmd, input, bufio.NewReader(output)}
	b.Cleanup(started.kill)
	return started
}

func (p process) kill() {
	// Both fail for a process that has already been killed.
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}

// peakMegabytes is the most memory that was ever resident, mapped files included.
func (p process) peakMegabytes(b *testing.B) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	check(b, err)
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(peak, &kibibytes)
	check(b, err)
	return kibibytes * 1024 / 1e6
}

package scripts_test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/infratest"
)

func skipUnlessHosting(t *testing.T) {
	t.Helper()
	if os.Getenv("PYRAMID_HOSTING_TESTS") == "" {
		t.Skip("scripts/test-hosting runs this")
	}
}

func TestHostingInTheImage(t *testing.T) {
	skipUnlessHosting(t)
	storage := t.TempDir()
	policy, settings := filepath.Join(storage, "policy.json"), filepath.Join(storage, "containers.conf")
	for name, text := range map[string]string{
		policy: `{"default": [{"type": "insecureAcceptAnything"}]}`,
		// By default buildah asks for more of these than many machines give.
		settings: "[containers]\ndefault_ulimits = ['nofile=4096:4096', 'nproc=4096:4096']\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	buildah := func(args ...string) *exec.Cmd {
		cmd := exec.Command("buildah", append([]string{"--root", storage + "/root", "--runroot", storage + "/run", "--storage-driver", "vfs"}, args...)...)
		cmd.Dir, cmd.Env = fixtures.Root(t), append(os.Environ(), "BUILDAH_ISOLATION=chroot", "CONTAINERS_CONF="+settings)
		return cmd
	}
	run := func(args ...string) string { return strings.TrimSpace(infratest.Run(t, buildah(args...))) }

	// An empty image stands in for the Go image, with this machine's shell, Go and caches mounted in it.
	download := exec.Command("go", "mod", "download")
	download.Dir = fixtures.Root(t)
	infratest.Run(t, download)
	run("from", "--name", "base", "scratch")
	run("config", "--env", "PATH=/go/root/bin:/bin", "--env", "GOPROXY=off", "--env", "GOMODCACHE=/go/modules", "--env", "GOCACHE=/go/cache", "base")
	run("commit", "--signature-policy", policy, "base", "stand-in")
	build := []string{
		"build", "--signature-policy", policy, "--pull=never", "--from", "localhost/stand-in", "--tag", "pyramid",
		"--volume", goEnv(t, "GOROOT") + ":/go/root:ro", "--volume", goEnv(t, "GOMODCACHE") + ":/go/modules",
		"--volume", goEnv(t, "GOCACHE") + ":/go/cache", "--volume", t.TempDir() + ":/tmp",
	}
	for _, dir := range []string{"/bin", "/lib", "/lib64", "/usr/lib"} {
		if resolved, err := filepath.EvalSymlinks(dir); err == nil {
			build = append(build, "--volume", resolved+":"+dir+":ro")
		}
	}
	run(append(build, ".")...)

	run("from", "--signature-policy", policy, "--pull=never", "--name", "game", "localhost/pyramid")
	entrypoint := strings.Fields(run("inspect", "--format", "{{range .OCIv1.Config.Entrypoint}}{{.}} {{end}}", "game"))
	// A chroot shares the machine's network, so the last --addr keeps the server on loopback.
	port := infratest.FreePort(t)
	infratest.Start(t, buildah(append(append([]string{"run", "game", "--"}, entrypoint...), "--addr", "127.0.0.1:"+port, "--secret", apitest.Secret)...), port)
	wantPlayable(t, port)
	if stats := run("run", "game", "--", "pyramid", "admin", "stats"); stats == "" {
		t.Error("admin stats printed nothing beside the server")
	}
}

func TestHostingBehindCaddy(t *testing.T) {
	skipUnlessHosting(t)
	root, dir := fixtures.Root(t), t.TempDir()
	infratest.Run(t, exec.Command("go", "-C", root, "build", "-o", dir, "./cmd/pyramid"))
	serverPort, proxyPort := infratest.FreePort(t), infratest.FreePort(t)
	infratest.Start(t, exec.Command(filepath.Join(dir, "pyramid"), "serve", "--addr", "127.0.0.1:"+serverPort,
		"--data", filepath.Join(dir, "data"), "--secret", apitest.Secret, "--now", apitest.StartTime), serverPort)

	shipped, err := os.ReadFile(filepath.Join(root, "infra", "server", "Caddyfile"))
	if err != nil {
		t.Fatal(err)
	}
	// Only the addresses differ from the file that operators copy.
	local := strings.NewReplacer("pyramid.example", "http://127.0.0.1:"+proxyPort, ":8080", ":"+serverPort).Replace(string(shipped))
	caddy := exec.Command("caddy", "run", "--adapter", "caddyfile", "--config", "-")
	caddy.Stdin = strings.NewReader("{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}\n" + local)
	caddy.Env = []string{"HOME=" + dir}
	infratest.Start(t, caddy, proxyPort)

	// Caddy compresses only a reply of some length, and then changes its ETag.
	player := wantPlayable(t, proxyPort).NewPlayer("Heron")
	const slot = "/me/checkpoints/free"
	save := apitest.Object{"deal": 1, "log": strings.Repeat("D U ", 400)}
	player.With("If-None-Match", "*").Do(http.MethodPut, slot, save).Want(201)
	player = player.With("If-Match", player.Get(slot).Want(200).Header.Get("ETag"))
	player.Do(http.MethodPut, slot, save).Want(200)
	player.Do(http.MethodPut, slot, save).Refused(412, "stale_checkpoint")
}

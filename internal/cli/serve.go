package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/player"
)

// shutdownGrace is how long requests under way get to finish.
const shutdownGrace = 10 * time.Second

type serveFlags struct {
	storageFlags
	site                          siteFlags
	addr, secret, apiURL, siteDir string
	weekFrom                      string
	signupLimit                   int
	behindProxy, verbose, dev     bool
}

func serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the site and the API",
		Long: `Serve the site and the API in one process, with no AWS account.

The first run builds the site, which needs Go. Results and the secret that
seeds the daily deals are kept in the data folder.`,
		Example: `  pyramid serve
  pyramid serve --dev
  pyramid serve --addr 127.0.0.1:9000 --data ./pyramid-data
  pyramid serve --now 2026-12-25T09:00:00Z --secret example-secret
  pyramid serve --dynamodb-endpoint http://127.0.0.1:8000 --table pyramid
  pyramid serve --api http://127.0.0.1:3000`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.serve(cmd) },
	}
	f.addTo(cmd, "the table's `NAME` at --dynamodb-endpoint, made if missing (default \""+defaultTable+"\")")
	flags := cmd.Flags()
	flags.StringVar(&f.addr, "addr", "127.0.0.1:8080", "the `HOST:PORT` to listen on")
	flags.StringVar(&f.secret, "secret", "", "the `TEXT` that seeds the dailies (default: made once and kept with the data)")
	flags.StringVar(&f.weekFrom, "week-from", "", "from this `DATE`, dailies get harder from Monday to Sunday; or off. It is kept with the data\n(default: the first date in an empty data folder with no --secret, and otherwise off)")
	flags.Var(decimal(&f.signupLimit, player.DefaultSignupLimit), "signup-limit", "allow `N` new players an hour from one address; 0 for no limit")
	f.site.addTo(cmd, "the site's `URL` as players reach it, for passkeys and links to it (default: the printed address)")
	flags.BoolVar(&f.behindProxy, "behind-proxy", false, "take a client's address from the last entry of X-Forwarded-For")
	flags.StringVar(&f.apiURL, "api", "", "serve only the site, and pass /api and /r on to this `URL`")
	flags.StringVar(&f.siteDir, "site", "", "serve the site already built in this `DIR`")
	flags.BoolVar(&f.dev, "dev", false, "serve the site from the sources in this clone, and reload the page when one is saved")
	cmd.MarkFlagsMutuallyExclusive("dev", "site")
	flags.BoolVar(&f.verbose, "verbose", false, "log every request, not only failures")
	return cmd
}

func (f *serveFlags) serve(cmd *cobra.Command) (err error) {
	if err := f.site.check(); err != nil {
		return err
	}
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()
	listener, err := listen(ctx, f.addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	address := printedAddress(listener.Addr())
	config := f.siteConfig(address)
	backend, err := f.openBackend(ctx, config, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, backend.close()) }()
	site, err := f.openSite(ctx, config, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	var chores sync.WaitGroup
	defer chores.Wait()
	defer stop()
	chores.Go(func() { backend.sweepExpired(ctx) })

	mux := http.NewServeMux()
	mux.Handle("/api/", backend.api)
	mux.Handle("/r/", withSiteHeaders(backend.api))
	mux.Handle("/", site)
	fmt.Fprintf(cmd.OutOrStdout(), "Pyramid Daily is at %s\n", address)
	fmt.Fprintf(cmd.ErrOrStderr(), "%s Press Ctrl+C to stop.\n", backend.description)
	return serveUntilDone(ctx, listener, mux)
}

func (f *serveFlags) logger(out io.Writer) *slog.Logger {
	level := slog.LevelWarn
	if f.verbose {
		level = slog.LevelInfo
	}
	return slog.New(slog.NewJSONHandler(out, &slog.HandlerOptions{Level: level}))
}

func listen(ctx context.Context, addr string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("the port of %s is already in use: stop what is there, or choose another with --addr", addr)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %q (write HOST:PORT, like 127.0.0.1:8080): %w", addr, err)
	}
	return listener, nil
}

// printedAddress says localhost where that works, because passkeys refuse an IP address.
func printedAddress(addr net.Addr) string {
	tcp := addr.(*net.TCPAddr)
	host := tcp.IP.String()
	if tcp.IP.IsUnspecified() || host == "127.0.0.1" || host == "::1" {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(tcp.Port))
}

func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      60 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

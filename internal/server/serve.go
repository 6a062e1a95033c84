package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

// shutdownGrace is how long requests under way get to finish.
const shutdownGrace = 10 * time.Second

// serving is one run of serve.
type serving struct {
	storage
	addr, secret, apiURL, siteDir string
	verbose, dev                  bool

	cmd   *cobra.Command
	given settings.Values
	log   *slog.Logger
	// address is the one that is printed.
	address string
	site    site
}

func serveCommand() *cobra.Command {
	var s serving
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the site and the API",
		Long: `Serve the site and the API in one process, with no AWS account.

The data folder holds the players, their results and the settings, and gets a
backup each day. A setting that is given as a flag is kept, so later starts do
not need it: pyramid admin settings lists them. Unless the command is a
release's, the first run builds the site, which needs Go.`,
		Example: `  pyramid serve
  pyramid serve --dev
  pyramid serve --addr 127.0.0.1:9000 --data ./pyramid-data
  pyramid serve --data ./trial --now 2026-12-25T09:00:00Z --secret example-secret
  pyramid serve --dynamodb-endpoint http://127.0.0.1:8000 --table pyramid
  pyramid serve --api http://127.0.0.1:3000`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return s.serve() },
	}
	s.cmd = cmd
	s.addTo(cmd, "the table's `NAME` at --dynamodb-endpoint, made if missing (default \""+defaultTable+"\")")
	flags := cmd.Flags()
	addSettings(flags)
	flags.StringVar(&s.addr, "addr", "127.0.0.1:8080", "the `HOST:PORT` to listen on")
	flags.StringVar(&s.secret, "secret", "", "the `TEXT` that seeds the dailies (default: a random one)")
	flags.StringVar(&s.apiURL, "api", "", "serve only the site, and pass the API and shared links on to this `URL`")
	flags.StringVar(&s.siteDir, "site", "", "serve the site already built in this `DIR`")
	flags.BoolVar(&s.dev, "dev", false, "serve the site from the sources in this clone, and reload the page when one is saved")
	cmd.MarkFlagsMutuallyExclusive("dev", "site")
	flags.BoolVar(&s.verbose, "verbose", false, "log every request, not only failures")
	return cmd
}

// checkFlags comes before anything is stored, so that a start which fails changes nothing.
func (s *serving) checkFlags() (parsed settings.Settings, err error) {
	s.given, parsed, err = givenSettings(s.cmd)
	switch err = cmp.Or(err, s.check()); {
	case err != nil, s.apiURL != "":
		return parsed, err
	case s.table != "" && s.endpoint == "":
		return parsed, errors.New("--table needs --dynamodb-endpoint")
	case s.nowText != "" && s.endpoint == "" && !s.cmd.Flags().Changed("data"):
		return parsed, errors.New("--now needs --data or --dynamodb-endpoint, so that games of another day stay out of your real data: add --data ./trial")
	}
	return parsed, checkPasskeys(parsed)
}

func (s *serving) serve() (err error) {
	given, err := s.checkFlags()
	if err != nil {
		return err
	}
	level := slog.LevelWarn
	if s.verbose {
		level = slog.LevelInfo
	}
	s.log = slog.New(slog.NewJSONHandler(s.cmd.ErrOrStderr(), &slog.HandlerOptions{Level: level}))
	ctx, stop := terminal.UntilInterrupted(s.cmd.Context())
	defer stop()
	listener, err := listen(ctx, s.addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	s.address = printedAddress(listener.Addr())
	if s.site, err = s.openSite(ctx); err != nil {
		return err
	}
	run := func(handler http.Handler, description string) error {
		fmt.Fprintf(s.cmd.OutOrStdout(), "Pyramid Daily is at %s\n", s.address)
		fmt.Fprintf(s.cmd.ErrOrStderr(), "%s Press Ctrl+C to stop.\n", description)
		return serveUntilDone(ctx, listener, handler)
	}
	if s.apiURL != "" {
		return s.withRemoteAPI(given.Site, run)
	}
	return s.withTable(ctx, run)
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
	server := limit.NewServer(handler)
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

package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httputil"
	"strings"
	"sync"
	"time"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/api/preview"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player/passkey"
	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/migrate/oldfolder"
	"github.com/pyramid-daily/pyramid/internal/store/sqlite"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

// runner serves until the command is stopped.
type runner func(handler http.Handler, description string) error

func (s *serving) withRemoteAPI(given siteconfig.Config, run runner) error {
	target, err := terminal.ParseHTTPURL("--api", s.apiURL)
	if err != nil {
		return err
	}
	target.Path = strings.TrimSuffix(strings.TrimSuffix(target.Path, "/"), api.Prefix)
	front, err := s.frontFor(given)
	if err != nil {
		return err
	}
	return run(front.before(&httputil.ReverseProxy{
		Rewrite:  func(r *httputil.ProxyRequest) { r.SetURL(target) },
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelError),
	}), fmt.Sprintf("Its API is at %s.", target))
}

func (s *serving) withTable(ctx context.Context, run runner) error {
	if s.usesDynamo() {
		table, err := s.openDynamo(ctx, true)
		if err == nil {
			err = s.settle(ctx, table)
		}
		if err != nil {
			return err
		}
		return s.follow(ctx, table, settings.DynamoAge, "the table "+s.table+" at "+s.endpoint, run)
	}
	table, closeFolder, err := s.folder(s.cmd).Start(ctx, func(table store.Table) error { return s.settle(ctx, table) })
	if err != nil {
		return err
	}
	ctx, stopChores := context.WithCancel(ctx)
	var chores sync.WaitGroup
	chores.Go(func() { s.doChores(ctx, table) })
	err = s.follow(ctx, table, settings.LocalAge, s.dataDir, run)
	stopChores()
	chores.Wait()
	return errors.Join(err, closeFolder())
}

// settle keeps the settings and the secret that were given, or makes a secret if there is none.
func (s *serving) settle(ctx context.Context, table store.Table) error {
	secret, err := store.Load[[]byte](ctx, table, store.SecretKey)
	kept, notes := string(secret.Value), s.cmd.ErrOrStderr()
	next := cmp.Or(s.secret, kept)
	if err == nil && next == "" {
		next, err = oldfolder.Secret(s.dataDir)
	}
	if err == nil {
		err = s.keepFlags(ctx, table)
	}
	const effect = "Dailies already dealt stay as they are, and later ones follow the new secret."
	switch {
	case err != nil, kept != "" && next == kept:
		return err
	case kept != "":
		fmt.Fprintln(notes, "--secret replaces the kept secret.", effect)
	case next == "" && hasDealt(ctx, table):
		fmt.Fprintln(notes, "The data came with no secret, so one is made; --secret replaces it.", effect)
	}
	secret.Value = []byte(cmp.Or(next, rand.Text()+rand.Text()))
	return table.Write(ctx, secret.Save())
}

// hasDealt tells imported data from a new table, which admin may have given settings and hosts.
func hasDealt(ctx context.Context, table store.Table) bool {
	found := errors.New("found a challenge")
	return errors.Is(table.Each(ctx, func(item store.Item) error {
		if stored, _ := challenge.FromItem(item); stored.Dealt() {
			return found
		}
		return nil
	}), found)
}

func (s *serving) keepFlags(ctx context.Context, table store.Table) error {
	overruled, err := settings.AtStart(ctx, table, s.given, func(fresh settings.Values) error {
		_, err := keepAndMigrate(ctx, table, fresh, s.cmd.ErrOrStderr())
		return err
	})
	for _, note := range overruled {
		fmt.Fprintln(s.cmd.ErrOrStderr(), note)
	}
	return err
}

// doChores drops expired items and makes the day's backup, each hour until the context ends.
func (s *serving) doChores(ctx context.Context, table *sqlite.Table) {
	for {
		if err := errors.Join(table.Sweep(ctx, s.now()), s.folder(s.cmd).BackUpDaily(ctx, table)); err != nil && ctx.Err() == nil {
			s.log.Error("the hourly chores failed", "error", err.Error())
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Hour):
		}
	}
}

// follow serves a table by its settings, which admin may change at any time.
func (s *serving) follow(ctx context.Context, table store.Table, maxAge time.Duration, place string, run runner) error {
	current := settings.Follow(table, maxAge, func(chosen settings.Settings) (whole, error) { return s.build(table, chosen) })
	first, err := current(ctx)
	if err != nil {
		return err
	}
	return run(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		latest, err := current(r.Context())
		if err != nil {
			// The site can still be played, and keeps its uploads for later.
			latest.handler = latest.front.before(api.Unavailable(s.log, err))
		}
		latest.handler.ServeHTTP(w, r)
	}), "Its data is in "+place+". "+describeToday(first.calendar))
}

// describeToday shows up a first date that is wrong.
func describeToday(c calendar.Calendar) string {
	if c.Today() < c.First {
		return fmt.Sprintf("The first daily is on %s: until it opens, only free play works.", c.First)
	}
	return fmt.Sprintf("Today's daily is number %d.", c.Number(c.Today()))
}

// whole is the site and its API, for one version of the settings.
type whole struct {
	front    front
	handler  http.Handler
	calendar calendar.Calendar
}

func (s *serving) build(table store.Table, chosen settings.Settings) (whole, error) {
	front, err := s.frontFor(chosen.Site)
	if err != nil {
		return whole{}, err
	}
	services := s.services(table, chosen)
	config := api.Config{
		Services: services, PublicURL: front.config.URL, SiteName: front.config.Name, Previews: preview.New(services, front.config),
		Log: s.log, ClientAddress: clientAddresses(chosen.BehindProxy, s.log),
	}
	// There are none at an IP address.
	if passkeys, err := passkey.New(services.Players, front.config); err == nil {
		config.Passkeys = passkeys
	}
	return whole{front, front.before(api.New(config, api.Everything)), services.Calendar}, nil
}

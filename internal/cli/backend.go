package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httputil"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/api/preview"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/kept"
	"github.com/pyramid-daily/pyramid/internal/player/passkey"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/bolt"
	"github.com/pyramid-daily/pyramid/internal/store/control"
)

// backend is what serve puts behind /api/ and /r/.
type backend struct {
	api         http.Handler
	description string
	// sweepExpired drops expired items from time to time, until the context ends.
	sweepExpired func(context.Context)
	close        func() error
}

func (f *serveFlags) openBackend(ctx context.Context, site siteconfig.Config, notes io.Writer) (backend, error) {
	log := f.logger(notes)
	if f.apiURL != "" {
		return proxyBackend(f.apiURL, log)
	}
	settings, err := f.serveSettings()
	if err != nil {
		return backend{}, err
	}
	if !f.usesDynamo() && isMissing(f.tableFile()) && !isMissing(filepath.Join(f.dataDir, secretFileName)) {
		fmt.Fprintf(notes, "%s is missing, though a secret is beside it: the server starts with no players or results.\n", f.tableFile())
	}
	table, closeTable, err := f.open(ctx, true)
	if err != nil {
		return backend{}, err
	}
	var current reloadable
	load := func(ctx context.Context) error { return f.load(ctx, &current, table, settings, site, notes) }
	if err := load(ctx); err != nil {
		return backend{}, errors.Join(err, closeTable())
	}
	// The flags have been kept. A reload must not put them back over what admin has changed since.
	f.firstDate, f.weekFrom = "", ""
	description, stopAdmin := "Its data is in the table "+f.table+" at "+f.endpoint+".", func() error { return nil }
	if !f.usesDynamo() {
		description = "Its data is in " + f.dataDir + "."
		secret := func() string { return current.Load().settings.Secret }
		stopAdmin = f.admitAdmin(control.Server{Table: table, Secret: secret, Reload: load}, notes)
	}
	return backend{
		api:          &current,
		description:  description + " " + describeToday(current.Load().settings.Calendar),
		sweepExpired: func(ctx context.Context) { sweepHourly(ctx, table, settings.Calendar.Now, log) },
		close:        func() error { return errors.Join(stopAdmin(), closeTable()) },
	}, nil
}

// reloadable is the API as it was last loaded. After an import it is loaded again.
type reloadable struct{ atomic.Pointer[loadedAPI] }

type loadedAPI struct {
	http.Handler
	settings wiring.Settings
}

func (r *reloadable) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	r.Load().ServeHTTP(w, request)
}

func (f *serveFlags) load(ctx context.Context, into *reloadable, table store.Table, settings wiring.Settings, site siteconfig.Config, notes io.Writer) error {
	if err := f.addKeptSettings(ctx, &settings, table, notes); err != nil {
		return err
	}
	values, err := kept.Load(ctx, table)
	if err == nil {
		settings.WeekFrom, err = values.Date(kept.WeekFrom)
	}
	if err != nil {
		return err
	}
	config, err := f.apiConfig(wiring.New(table, settings), site, f.logger(notes))
	if err == nil {
		into.Store(&loadedAPI{api.New(config, api.Everything), settings})
	}
	return err
}

// admitAdmin does not stop the server from starting, since some file systems cannot hold a socket.
func (f *serveFlags) admitAdmin(server control.Server, notes io.Writer) (stop func() error) {
	stop, err := server.Listen(f.dataDir)
	if err != nil {
		fmt.Fprintf(notes, "pyramid admin will work only while this server is stopped: %v\n", err)
		return func() error { return nil }
	}
	return stop
}

// describeToday shows up a --first-date that is wrong.
func describeToday(c calendar.Calendar) string {
	if c.Today() < c.First {
		return fmt.Sprintf("The first daily is on %s: until it opens, only free play works.", c.First)
	}
	return fmt.Sprintf("Today's daily is number %d.", c.Number(c.Today()))
}

func (f *serveFlags) serveSettings() (wiring.Settings, error) {
	settings, err := f.settings()
	settings.SignupLimit, settings.Secret = f.signupLimit, f.secret
	switch {
	case f.signupLimit < 0:
		err = errors.New("--signup-limit cannot be negative")
	case f.table != "" && f.endpoint == "":
		err = errors.New("--table needs --dynamodb-endpoint")
	}
	if err := (kept.Values{kept.WeekFrom: f.weekFrom}).Check(); err != nil {
		return settings, fmt.Errorf("--%w", err)
	}
	return settings, err
}

func (f *serveFlags) apiConfig(services wiring.Services, site siteconfig.Config, log *slog.Logger) (api.Config, error) {
	config := api.Config{Services: services, PublicURL: site.URL, Previews: preview.New(services, site, log), Log: log}
	if f.behindProxy {
		config.ClientAddress = lastForwardedAddress
	}
	passkeys, err := passkey.New(config.Players, site)
	if err == nil {
		config.Passkeys = passkeys
	} else if f.site.URL != "" {
		return config, err
	}
	return config, nil
}

// lastForwardedAddress takes the entry that the proxy added. Earlier ones are the client's own word.
func lastForwardedAddress(r *http.Request) string {
	forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	return cmp.Or(strings.TrimSpace(forwarded[strings.LastIndexByte(forwarded, ',')+1:]), r.RemoteAddr)
}

func sweepHourly(ctx context.Context, table store.Table, now func() time.Time, log *slog.Logger) {
	local, isLocal := table.(*bolt.Table)
	for isLocal {
		if err := local.Sweep(now()); err != nil {
			log.Error("cannot drop expired items", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Hour):
		}
	}
}

func proxyBackend(apiURL string, log *slog.Logger) (backend, error) {
	target, err := parseHTTPURL("--api", apiURL)
	if err != nil {
		return backend{}, err
	}
	target.Path = strings.TrimSuffix(strings.TrimSuffix(target.Path, "/"), api.Prefix)
	proxy := &httputil.ReverseProxy{
		Rewrite:  func(r *httputil.ProxyRequest) { r.SetURL(target) },
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelError),
	}
	description := fmt.Sprintf("Its API is at %s.", target)
	return backend{proxy, description, func(context.Context) {}, func() error { return nil }}, nil
}

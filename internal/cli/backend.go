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
	"time"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/app"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/kept"
	"github.com/pyramid-daily/pyramid/internal/passkey"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/bolt"
)

// backend is what serve puts behind /api.
type backend struct {
	api         http.Handler
	description string
	// sweepExpired drops expired items from time to time, until the context ends.
	sweepExpired func(context.Context)
	close        func() error
}

func (f *serveFlags) openBackend(ctx context.Context, notes io.Writer, address string) (backend, error) {
	log := f.logger(notes)
	if f.apiURL != "" {
		return proxyBackend(f.apiURL, log)
	}
	settings, err := f.serveSettings()
	if err != nil {
		return backend{}, err
	}
	if tableFile := filepath.Join(f.dataDir, bolt.FileName); !f.usesDynamo() && isMissing(tableFile) && !isMissing(filepath.Join(f.dataDir, secretFileName)) {
		fmt.Fprintf(notes, "%s is missing, though a secret is beside it: the server starts with no players or results.\n", tableFile)
	}
	table, closeTable, err := f.open(ctx, true)
	if err != nil {
		return backend{}, err
	}
	if err := f.addKeptSettings(ctx, &settings, table, notes); err != nil {
		return backend{}, errors.Join(err, closeTable())
	}
	config, err := f.apiConfig(table, settings, address)
	if err != nil {
		return backend{}, errors.Join(err, closeTable())
	}
	config.Log = log
	description := "Its data is in " + f.dataDir + "."
	if f.usesDynamo() {
		description = "Its data is in the table " + f.table + " at " + f.endpoint + "."
	}
	description += " " + describeToday(settings.Calendar)
	sweepExpired := func(ctx context.Context) { sweepHourly(ctx, table, settings.Calendar.Now, log) }
	return backend{api.New(config, api.Everything), description, sweepExpired, closeTable}, nil
}

// describeToday shows up a --first-date that is wrong.
func describeToday(c calendar.Calendar) string {
	if c.Today() < c.First {
		return fmt.Sprintf("The first daily is on %s: until it opens, only free play works.", c.First)
	}
	return fmt.Sprintf("Today's daily is number %d.", c.Number(c.Today()))
}

func (f *serveFlags) serveSettings() (app.Settings, error) {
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

func (f *serveFlags) apiConfig(table store.Table, settings app.Settings, address string) (config api.Config, err error) {
	config.Services = app.New(table, settings)
	if f.behindProxy {
		config.ClientAddress = lastForwardedAddress
	}
	config.PublicURL = strings.TrimSuffix(cmp.Or(f.publicURL, address), "/")
	passkeys, err := passkey.New(config.Players, config.PublicURL)
	if err == nil {
		config.Passkeys = passkeys
	} else if f.publicURL != "" {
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

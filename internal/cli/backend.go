package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httputil"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/app"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/passkey"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/bolt"
)

// backend is what serve puts behind /api.
type backend struct {
	api         http.Handler
	description string
	// keepHouse runs until the context ends.
	keepHouse func(context.Context)
	close     func() error
}

func (f *serveFlags) openBackend(ctx context.Context, log *slog.Logger, address string) (backend, error) {
	if f.apiURL != "" {
		return proxyBackend(f.apiURL, log)
	}
	settings, err := f.serveSettings()
	if err != nil {
		return backend{}, err
	}
	table, closeTable, err := f.open(ctx, true)
	if err != nil {
		return backend{}, err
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
	keepHouse := func(ctx context.Context) { sweepHourly(ctx, table, settings.Calendar.Now, log) }
	return backend{api.New(config, api.Everything), description, keepHouse, closeTable}, nil
}

// describeToday shows up a --first-date that is wrong, or has been left out.
func describeToday(c calendar.Calendar) string {
	if c.Today() < c.First {
		return fmt.Sprintf("The first daily is on %s: until it opens, only free play works.", c.First)
	}
	return fmt.Sprintf("Today's daily is number %d.", c.Number(c.Today()))
}

func (f *serveFlags) serveSettings() (app.Settings, error) {
	settings, err := f.settings()
	switch settings.SignupLimit = f.signupLimit; {
	case f.signupLimit < 0:
		err = errors.New("--signup-limit cannot be negative")
	case f.table != "" && f.endpoint == "":
		err = errors.New("--table needs --dynamodb-endpoint")
	}
	return settings, err
}

func (f *serveFlags) apiConfig(table store.Table, settings app.Settings, address string) (config api.Config, err error) {
	if settings.Secret = f.secret; f.secret == "" {
		if settings.Secret, err = keptSecret(f.dataDir); err != nil {
			return config, err
		}
	}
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

// keptSecret reads the folder's secret, and makes one on the first run.
func keptSecret(dir string) (string, error) {
	path := filepath.Join(dir, "secret")
	text, err := os.ReadFile(path)
	if secret := strings.TrimSpace(string(text)); secret != "" || err != nil && !errors.Is(err, os.ErrNotExist) {
		return secret, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	secret := rand.Text() + rand.Text()
	return secret, os.WriteFile(path, []byte(secret+"\n"), 0o600)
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

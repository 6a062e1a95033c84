package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/kept"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/bolt"
	"github.com/pyramid-daily/pyramid/internal/store/control"
	"github.com/pyramid-daily/pyramid/internal/store/dynamo"
)

const defaultTable = "pyramid"

// storageFlags choose the table and the calendar, for serve and admin alike.
type storageFlags struct {
	dataDir, endpoint, table string
	firstDate, now           string
}

func (f *storageFlags) addTo(cmd *cobra.Command, tableHelp string) {
	flags := cmd.PersistentFlags()
	flags.StringVar(&f.dataDir, "data", defaultDataDir(), "the `DIR` that holds the local table and the secret")
	flags.StringVar(&f.endpoint, "dynamodb-endpoint", "", "keep the table in the DynamoDB at this `URL`")
	flags.StringVar(&f.table, "table", "", tableHelp)
	flags.StringVar(&f.firstDate, "first-date", "", "the `DATE` of daily number 1; it is kept with the data (default "+calendar.DefaultFirst.String()+")")
	flags.StringVar(&f.now, "now", "", "start the clock at this RFC 3339 `TIME`")
}

// defaultDataDir is the same from every working folder.
func defaultDataDir() string {
	if dir, err := os.UserConfigDir(); err == nil {
		return filepath.Join(dir, "pyramid-daily")
	}
	return "pyramid-data"
}

func (f *storageFlags) usesDynamo() bool { return f.endpoint != "" || f.table != "" }

func (f *storageFlags) tableFile() string { return filepath.Join(f.dataDir, bolt.FileName) }

// settings are those that follow from the flags; the caller adds the rest,
// and the first date once the table is open.
func (f *storageFlags) settings() (wiring.Settings, error) {
	settings := wiring.Settings{Calendar: calendar.Calendar{Now: time.Now}, Shards: 1}
	if f.usesDynamo() {
		settings.Shards, settings.Lag = challenge.DefaultShards, leaderboard.DynamoLag
	}
	if err := (kept.Values{kept.FirstDate: f.firstDate}).Check(); err != nil {
		return settings, fmt.Errorf("--%w", err)
	}
	if f.now != "" {
		start, err := time.Parse(time.RFC3339, f.now)
		if err != nil || start.Unix() < 0 {
			return settings, fmt.Errorf("--now: %q is not a time since 1970 like 2026-12-25T09:00:00Z", f.now)
		}
		began := time.Now()
		settings.Calendar.Now = func() time.Time { return start.Add(time.Since(began)) }
	}
	return settings, nil
}

// open returns the table and what closes it. Without create, a missing table is
// an error rather than a new, empty one.
func (f *storageFlags) open(ctx context.Context, create bool) (_ store.Table, closeTable func() error, _ error) {
	if f.usesDynamo() {
		table, err := f.openDynamo(ctx, create)
		return table, func() error { return nil }, err
	}
	if !create && isMissing(f.tableFile()) {
		return nil, nil, fmt.Errorf("%s holds no data: choose the server's folder with --data", f.dataDir)
	}
	table, err := bolt.Open(f.dataDir)
	return table, table.Close, err
}

// reach is [storageFlags.open], but goes through the data folder's server if that is running.
func (f *storageFlags) reach(ctx context.Context, create bool) (_ store.Table, closeTable func() error, _ error) {
	if !f.usesDynamo() {
		if server, isRunning := control.Dial(ctx, f.dataDir); isRunning {
			return server, server.Close, nil
		}
	}
	return f.open(ctx, create)
}

// reloadServer follows a change to what a running server reads only once: its settings, its secret and the deals.
func reloadServer(ctx context.Context, table store.Table) error {
	if server, isRunning := table.(*control.Client); isRunning {
		return server.Reload(ctx)
	}
	return nil
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, os.ErrNotExist)
}

func (f *storageFlags) openDynamo(ctx context.Context, create bool) (*dynamo.Table, error) {
	if f.endpoint != "" {
		if _, err := parseHTTPURL("--dynamodb-endpoint", f.endpoint); err != nil {
			return nil, err
		}
	}
	if f.table == "" {
		f.table = defaultTable
	}
	table, err := dynamo.Open(ctx, f.table, f.endpoint)
	if err != nil {
		return nil, err
	}
	// On AWS the template makes the table, with its backups and time to live.
	if create && f.endpoint != "" {
		err = table.CreateIfMissing(ctx)
	} else {
		_, err = table.Get(ctx, store.Key{Partition: "NONE", Sort: "NONE"})
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the table %s at %s: %w", f.table, cmp.Or(f.endpoint, "AWS"), err)
	}
	return table, nil
}

func parseHTTPURL(flag, text string) (*url.URL, error) {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, fmt.Errorf("%s: %q is not a URL that starts with http:// or https://", flag, text)
	}
	return parsed, nil
}

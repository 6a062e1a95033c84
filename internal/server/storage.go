// Package server is the operator's side of the pyramid command: serve, admin and site.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/server/datafolder"
	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/dynamo"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

// Commands are the subcommands.
func Commands() []*cobra.Command {
	return []*cobra.Command{serveCommand(), adminCommand(), siteCommand()}
}

const defaultTable = "pyramid"

// storage is the flags that choose the table and the clock, for serve and admin alike.
type storage struct {
	dataDir, endpoint, table, nowText string
	// now is set by [storage.check].
	now func() time.Time
}

func (s *storage) addTo(cmd *cobra.Command, tableHelp string) {
	flags := cmd.PersistentFlags()
	flags.StringVar(&s.dataDir, "data", defaultDataDir(), "the `DIR` that holds the local table and its backups")
	flags.StringVar(&s.endpoint, "dynamodb-endpoint", "", "keep the table in the DynamoDB at this `URL`")
	flags.StringVar(&s.table, "table", "", tableHelp)
	flags.StringVar(&s.nowText, "now", "", "start the clock at this RFC 3339 `TIME`")
}

// defaultDataDir is the same from every working folder.
func defaultDataDir() string {
	if dir, err := os.UserConfigDir(); err == nil {
		return filepath.Join(dir, "pyramid-daily")
	}
	return "pyramid-data"
}

// check refuses a flag that cannot be read, and starts the clock.
func (s *storage) check() error {
	s.now = time.Now
	if s.nowText != "" {
		start, err := time.Parse(time.RFC3339, s.nowText)
		if err != nil || start.Unix() < 0 {
			return fmt.Errorf("--now: %q is not a time since 1970 like 2026-12-25T09:00:00Z", s.nowText)
		}
		began := time.Now()
		s.now = func() time.Time { return start.Add(time.Since(began)) }
	}
	if s.dataDir == "" {
		return errors.New("--data: name a folder")
	}
	if s.endpoint == "" {
		return nil
	}
	_, err := terminal.ParseHTTPURL("--dynamodb-endpoint", s.endpoint)
	return err
}

func (s *storage) usesDynamo() bool { return s.endpoint != "" || s.table != "" }

func (s *storage) folder(cmd *cobra.Command) datafolder.Folder {
	return datafolder.Folder{Dir: s.dataDir, Now: s.now, Notes: cmd.ErrOrStderr()}
}

// services wires the services to suit the kind of table.
func (s *storage) services(table store.Table, chosen settings.Settings) wiring.Services {
	wired := wiring.Settings{
		Calendar: calendar.Calendar{First: chosen.FirstDate, Now: s.now},
		Secret:   chosen.Secret, WeekFrom: chosen.WeekFrom, DailyRules: chosen.DailyRules, SignupLimit: chosen.SignupLimit, Shards: 1,
	}
	if s.usesDynamo() {
		wired.Shards, wired.Lag = challenge.DefaultShards, leaderboard.DynamoLag
	}
	return wiring.New(table, wired)
}

// openDynamo makes a missing table only if asked, and never on AWS, where the template gives it its backups and time to live.
func (s *storage) openDynamo(ctx context.Context, create bool) (store.Table, error) {
	s.table = cmp.Or(s.table, defaultTable)
	table, err := dynamo.Open(ctx, s.table, s.endpoint)
	if err != nil {
		return nil, err
	}
	if create && s.endpoint != "" {
		err = table.CreateIfMissing(ctx)
	} else {
		_, err = table.Get(ctx, store.SettingsKey)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the table %s at %s: %w", s.table, cmp.Or(s.endpoint, "AWS"), err)
	}
	return table, nil
}

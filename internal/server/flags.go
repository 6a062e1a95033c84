package server

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/player/passkey"
	"github.com/pyramid-daily/pyramid/internal/server/logo"
	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

// addSettings gives some of the settings a flag each, or with no names all of them.
func addSettings(flags *pflag.FlagSet, names ...string) {
	for _, setting := range settings.All {
		switch {
		case len(names) > 0 && !slices.Contains(names, setting.Name):
		case setting.Name == settings.BehindProxy:
			flags.Bool(setting.Name, false, setting.Help)
		case setting.Name == settings.SignupLimit:
			flags.Var(terminal.Decimal(new(int), player.DefaultSignupLimit), setting.Name, setting.Help)
		default:
			flags.String(setting.Name, setting.Usual, setting.Help)
		}
	}
}

// givenSettings returns the settings whose flags were typed, if they can be read.
func givenSettings(cmd *cobra.Command) (settings.Values, settings.Settings, error) {
	given := settings.Values{}
	for _, setting := range settings.All {
		// An empty flag clears its setting, but those that shape the dailies always have a value.
		if flag := cmd.Flags().Lookup(setting.Name); flag != nil && flag.Changed && (setting.Effect == "" || flag.Value.String() != "") {
			given[setting.Name] = flag.Value.String()
		}
	}
	if err := readLogo(cmd, given); err != nil {
		return nil, settings.Settings{}, fmt.Errorf("--%w", err)
	}
	parsed, err := given.Parse()
	if err != nil {
		err = fmt.Errorf("--%w", err)
	}
	return given, parsed, err
}

// readLogo puts the picture in the place of its file's name, since the file may not be there at the next start.
func readLogo(cmd *cobra.Command, typed settings.Values) error {
	path := typed[settings.Logo]
	if path == "" {
		return nil
	}
	if strings.Contains(path, "://") {
		return fmt.Errorf("%s: give a file and not an address, since the site asks no other host for anything", settings.Logo)
	}
	file, err := terminal.OpenFile(cmd, path)
	if err != nil {
		return fmt.Errorf("%s: %w", settings.Logo, err)
	}
	defer file.Close()
	if typed[settings.Logo], err = logo.Read(terminal.Interruptible(cmd.Context(), file)); err != nil {
		return fmt.Errorf("%s: %s: %w", settings.Logo, terminal.FileName(path), err)
	}
	return nil
}

// checkPasskeys refuses a public URL at which nobody could use a passkey.
func checkPasskeys(chosen settings.Settings) error {
	if chosen.Site.URL == "" {
		return nil
	}
	_, err := passkey.New(nil, chosen.Site)
	return err
}

// keepAndMigrate keeps the settings first, since live functions need them and a migration can be long.
func keepAndMigrate(ctx context.Context, table store.Table, given settings.Values, notes io.Writer) (migrated int, _ error) {
	if _, err := migrate.Due(ctx, table); err != nil {
		return 0, err
	}
	if _, err := settings.LoadWith(ctx, table, given); err != nil {
		return 0, err
	}
	if err := migrate.Settings(ctx, table); err != nil {
		return 0, err
	}
	changes, err := settings.Keep(ctx, table, given)
	if err != nil {
		return 0, err
	}
	for _, change := range changes {
		fmt.Fprintln(notes, change)
	}
	return migrate.Run(ctx, table)
}

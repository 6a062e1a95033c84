package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player/host"
	"github.com/pyramid-daily/pyramid/internal/player/passkey"
	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/backup"
	"github.com/pyramid-daily/pyramid/internal/store/sqlite"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

func (t task) importFile() error {
	scratch, err := sqlite.Scratch(t.Context())
	if err != nil {
		return err
	}
	defer scratch.Close()
	source, err := terminal.OpenFile(t.Command, t.args[0])
	if err != nil {
		return err
	}
	defer source.Close()
	file, err := backup.Read(t.Context(), terminal.Interruptible(t.Context(), source), scratch, slices.Concat(wiring.Kinds(), passkey.Kinds()))
	if err != nil {
		return fmt.Errorf("%s: %w; nothing was imported", terminal.FileName(t.args[0]), t.cause(err))
	}
	report, err := t.importItems(file)
	switch {
	case errors.Is(err, backup.ErrCutOff):
		return fmt.Errorf("%w. The data cannot be served until you run the same import again, which finishes it", t.cause(err))
	case errors.Is(err, backup.ErrOtherFile):
		return fmt.Errorf("%w; nothing was imported. Import that file again, or, if the table had no players before it, add --replace to start over with this one", err)
	case errors.Is(err, backup.ErrMovedOn):
		return fmt.Errorf("%w; nothing was imported. To go back to the file, import it into an empty table or data folder", err)
	case errors.Is(err, backup.ErrDiffers):
		return fmt.Errorf("%w; nothing was imported. To overwrite what is stored, add --replace", err)
	case err != nil:
		return fmt.Errorf("%w; nothing was imported", t.cause(err))
	}
	t.say("Imported %s: %d new, %d replaced, %d already there.", terminal.Counted(report.New+report.Replaced+report.Same, "item"), report.New, report.Replaced, report.Same)
	return nil
}

func (t task) importItems(file backup.File) (none backup.Report, _ error) {
	ctx := t.Context()
	kept, keptErr := settings.Kept(ctx, t.table)
	brought, broughtErr := settings.Kept(ctx, file.Items)
	secret, secretErr := store.Load[[]byte](ctx, t.table, store.SecretKey)
	if err := cmp.Or(keptErr, broughtErr, secretErr, kept.After(brought).Allow(t.given)); err != nil {
		return none, err
	}
	if file.Secret != "" && t.flags.table != "" && t.flags.endpoint == "" {
		t.note("A stack has a secret of its own, so the backup's is not restored. Dailies already dealt stay as they are; later ones will differ.")
		file.Secret = ""
	}
	newSecret := file.Secret != "" && file.Secret != string(secret.Value)
	if newSecret && secret.Exists() && !t.flags.replace {
		return none, fmt.Errorf("%w: another secret than the backup's", backup.ErrDiffers)
	}
	t.Services = t.flags.services(t.table, settings.Settings{})
	importer := backup.Importer{Table: t.table, IsDamaged: isDamagedChallenge, Finish: func(ctx context.Context, state store.Import) (err error) {
		if secret.Value = []byte(file.Secret); newSecret {
			err = t.table.Write(ctx, secret.Overwrite())
		}
		if state.Related {
			// The table's own settings are the later ones.
			brought = nil
		}
		return cmp.Or(err, t.importSettings(brought), t.recountBoards(file))
	}}
	if t.flags.replace {
		importer.MayReplace = t.mayReplace
	}
	return importer.Import(ctx, file)
}

// isDamagedChallenge finds what a backup can mend in a table that is in use, since it says nothing of any player.
func isDamagedChallenge(stored store.Item) bool {
	_, err := challenge.FromItem(stored)
	return err != nil
}

// mayReplace keeps an import from reviving a host's old key, and from changing a challenge that has ranked results.
// On another deck a recount would strike them, and in another layout they would be lost.
func (t task) mayReplace(ctx context.Context, stored, incoming store.Item) error {
	if stored.Partition == host.Partition {
		return backup.ErrMovedOn
	}
	next, err := challenge.FromItem(incoming)
	if err != nil || !next.Dealt() {
		return err
	}
	was, damage := challenge.FromItem(stored)
	sameGame := next.Deck == was.Deck && next.Rules == was.Rules && next.Goal == was.Goal
	// A damaged challenge is what a backup is for.
	if mayGo := damage != nil || sameGame && next.Reads(was.Layout); mayGo {
		return nil
	}
	played, err := t.Boards.HasEntries(ctx, was)
	if err != nil || !played {
		return err
	}
	difference := "on another deck than the file's"
	if sameGame {
		difference = "on the file's deck, but with other shards"
	}
	return fmt.Errorf("the table has results for %s %s: use an empty table", was.ID, difference)
}

func (t task) importSettings(brought settings.Values) error {
	if brought == nil && len(t.given) == 0 {
		return nil
	}
	changes, err := settings.Edit(t.Context(), t.table, func(kept settings.Values) (settings.Values, error) {
		return kept.After(brought).With(t.given), nil
	})
	for _, change := range changes {
		t.say("%s", change)
	}
	return err
}

// recountBoards makes each of a file's boards agree with its results. An export from DynamoDB
// is not of one instant, and the table may have had results of its own.
func (t task) recountBoards(file backup.File) error {
	ctx, players := t.Context(), map[string][]string{}
	err := file.Items.Each(ctx, func(item store.Item) error {
		if playerID, id, isResult := leaderboard.ResultAt(item.Key); isResult {
			players[id.String()] = append(players[id.String()], playerID)
		}
		// A board can have an entry or a count whose result came too late for the file.
		c, err := challenge.FromItem(item)
		if c.Dealt() && players[c.ID.String()] == nil {
			players[c.ID.String()] = []string{}
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(players)) {
		id, _ := challenge.ParseID(name)
		found, err := t.Challenges.Stored(ctx, id)
		if err != nil {
			return err
		}
		if !found[0].Dealt() {
			continue
		}
		added, err := t.Boards.Repost(ctx, found[0], players[name])
		if err != nil {
			return err
		}
		if added > 0 {
			t.say("%s: put back %s that the board lacked", name, terminal.Counted(added, "result"))
		}
		report, err := t.Boards.Recount(ctx, name)
		if err != nil {
			return err
		}
		for _, repair := range report.Repairs {
			t.say("%s: %s", name, repair)
		}
	}
	return nil
}

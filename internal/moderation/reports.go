package moderation

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	// reportLife is stated on the privacy page.
	reportLife = 30 * 24 * time.Hour
	// Reports are few, so one partition holds them all, and listing them needs no scan.
	reportsPartition = "REPORTS"
)

var reporting = limit.Limit{Name: "report", Most: 20, Window: 24 * time.Hour, Refusal: "you have reported too many names today"}

// storedReport is one player's objection to another's name.
type storedReport struct {
	PlayerID string `json:"playerId"`
	// NameHash tells whether the name is still the one that was reported. The name
	// itself is not copied, so that it goes when its player does.
	NameHash string    `json:"nameHash"`
	MadeAt   time.Time `json:"madeAt"`
}

// Kinds lists the items that this package keeps.
func Kinds() store.Kinds { return store.Kinds{store.Documents[storedReport](reportsPartition, "")} }

func reportKey(playerID, reporter string) store.Key {
	return store.Key{Partition: reportsPartition, Sort: playerID + "#" + randomcode.Hash(playerID+reporter)}
}

// Report records that somebody objects to a player's name. Each reporter counts once:
// the caller, or for a visitor with no token, whose caller is blank, their address.
func (s *Service) Report(ctx context.Context, caller player.Session, client player.Client, playerID string) error {
	if !randomcode.IsID(playerID) {
		return player.NoSuchPlayer(playerID)
	}
	if playerID == caller.ID {
		return problem.New(problem.BadRequest, "that name is your own: change it with PATCH /me")
	}
	reported, err := s.Players.LookupForOperator(ctx, playerID)
	if err != nil {
		return err
	}
	if !reported[0].Exists {
		return player.NoSuchPlayer(playerID)
	}
	now := s.Calendar.Now().UTC().Truncate(time.Second)
	if err := s.Players.Limiter.Take(ctx, reporting, cmp.Or(caller.ID, client.Address), now); err != nil {
		return err
	}
	// There are so few addresses that a hash without the secret would give one away.
	key := reportKey(playerID, cmp.Or(caller.ID, s.Players.Limiter.Secret+client.Address))
	add := store.NewRecord(key, storedReport{playerID, randomcode.Hash(reported[0].Name), now}).Overwrite().Expiring(now.Add(reportLife))
	if caller.ID == "" {
		return s.Table.Write(ctx, add)
	}
	return s.Players.AddWhileSignedIn(ctx, caller, add)
}

// OwnReports are the reports that concern one player, as their download gives them.
type OwnReports struct {
	Made []OwnReport `json:"made"`
	// Received are those of their own name. Who made them is not stored.
	Received []OwnReport `json:"received"`
}

// OwnReport says whose name was reported, and when.
type OwnReport struct {
	PlayerID string    `json:"playerId"`
	MadeAt   time.Time `json:"madeAt"`
}

// OwnReports finds a player's.
func (s *Service) OwnReports(ctx context.Context, playerID string) (OwnReports, error) {
	own := OwnReports{[]OwnReport{}, []OwnReport{}}
	err := s.eachReport(ctx, func(key store.Key, report storedReport) {
		if key == reportKey(report.PlayerID, playerID) {
			own.Made = append(own.Made, OwnReport{report.PlayerID, report.MadeAt})
		} else if report.PlayerID == playerID {
			own.Received = append(own.Received, OwnReport{playerID, report.MadeAt})
		}
	})
	return own, err
}

// eachReport leaves out those that have lapsed.
func (s *Service) eachReport(ctx context.Context, visit func(store.Key, storedReport)) error {
	return store.EachPage(ctx, s.Table, store.Range{Partition: reportsPartition}, func(page []store.Record[storedReport]) error {
		for _, record := range page {
			if s.Calendar.Now().Sub(record.Value.MadeAt) < reportLife {
				visit(record.Key, record.Value)
			}
		}
		return nil
	})
}

// Reported is a name that players object to.
type Reported struct {
	PlayerID string    `json:"playerId"`
	Name     string    `json:"name"`
	Reports  int       `json:"reports"`
	Latest   time.Time `json:"latest"`
}

// Reports lists the names that still need a look, the most reported first. That
// leaves out those which have since been hidden, changed or deleted.
func (s *Service) Reports(ctx context.Context) ([]Reported, error) {
	against := map[string][]storedReport{}
	err := s.eachReport(ctx, func(_ store.Key, report storedReport) {
		against[report.PlayerID] = append(against[report.PlayerID], report)
	})
	if err != nil {
		return nil, err
	}
	players, err := s.Players.LookupForOperator(ctx, slices.Sorted(maps.Keys(against))...)
	listed := []Reported{}
	for _, who := range players {
		row := Reported{PlayerID: who.ID, Name: who.Name}
		for _, report := range against[who.ID] {
			if report.NameHash == randomcode.Hash(who.Name) {
				row.Reports++
				row.Latest = slices.MaxFunc([]time.Time{row.Latest, report.MadeAt}, time.Time.Compare)
			}
		}
		if row.Reports > 0 && !who.Hidden {
			listed = append(listed, row)
		}
	}
	slices.SortStableFunc(listed, func(a, b Reported) int { return cmp.Compare(b.Reports, a.Reports) })
	return listed, err
}

// Dismiss removes the reports against a player, and returns how many there were.
func (s *Service) Dismiss(ctx context.Context, playerID string) (reports int, err error) {
	err = store.EraseWhere(ctx, s.Table, store.Range{Partition: reportsPartition, Prefix: playerID + "#"}, func(storedReport) bool {
		reports++
		return true
	})
	return reports, err
}

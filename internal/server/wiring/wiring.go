// Package wiring puts the services together, for the command and the functions alike.
package wiring

import (
	"cmp"
	"context"
	"time"

	"github.com/pyramid-daily/pyramid/internal/account"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/catalog"
	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/custom"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/kept"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/moderation"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
)

// Settings are an operator's choices. See [daily.Config], [leaderboard.Config] and [player.Service].
type Settings struct {
	Calendar    calendar.Calendar
	Secret      string
	Stack       kept.Stack
	Shards      int
	Lag         time.Duration
	SignupLimit int
	// LimitSecret hides addresses in the table; see [limit.Limiter]. The default is Secret.
	LimitSecret string
}

// Services are all the services, on one table.
type Services struct {
	Calendar     calendar.Calendar
	Players      *player.Service
	Challenges   *leaderboard.Service
	Daily, Bonus *daily.Service
	Custom       *custom.Service
	Catalog      *catalog.Service
	Checkpoints  *checkpoint.Service
	Leagues      *league.Service
	Accounts     *account.Service
	Moderation   *moderation.Service
	// Health is the table's; see [store.Table].
	Health func(context.Context) error
}

// New wires the services. None of them gets the table without its guard.
func New(table store.Table, settings Settings) Services {
	table = player.Guard(migrate.Reading(table), settings.Calendar.Now)
	limiter := limit.Limiter{Table: table, Secret: cmp.Or(settings.LimitSecret, settings.Secret)}
	players := &player.Service{Table: table, Now: settings.Calendar.Now, Limiter: limiter, SignupLimit: settings.SignupLimit}
	challenges := leaderboard.New(leaderboard.Config{Table: table, Players: players, Now: settings.Calendar.Now, Lag: settings.Lag})
	dated := func(series string) *daily.Service {
		return daily.New(daily.Config{
			Series: series, Table: table, Calendar: settings.Calendar, Challenges: challenges,
			Secret: settings.Secret, Stack: settings.Stack, Shards: settings.Shards,
		})
	}
	dailies, bonuses := dated(""), dated(daily.BonusSeries)
	checkpoints := &checkpoint.Service{Table: table, Now: settings.Calendar.Now}
	leagues := &league.Service{Table: table, Calendar: settings.Calendar, Players: players, Daily: dailies}
	customs := custom.New(custom.Config{Table: table, Challenges: challenges, Leagues: leagues, Limiter: limiter})
	all := &catalog.Service{Calendar: settings.Calendar, Challenges: challenges, Daily: dailies, Bonus: bonuses, Custom: customs}
	return Services{
		Calendar: settings.Calendar, Players: players, Challenges: challenges, Daily: dailies, Bonus: bonuses, Custom: customs,
		Checkpoints: checkpoints, Leagues: leagues, Catalog: all,
		Accounts: &account.Service{
			Players: players, Challenges: challenges, Daily: dailies, Bonus: bonuses, Custom: customs, Checkpoints: checkpoints, Leagues: leagues,
		},
		Moderation: &moderation.Service{Table: table, Calendar: settings.Calendar, Players: players, Challenges: challenges, Find: all.Stored},
		Health:     table.Health,
	}
}

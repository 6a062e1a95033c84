// Package wiring puts the services together, for the command and the functions alike.
package wiring

import (
	"cmp"
	"context"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/account"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/history"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/moderation"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/player/host"
	"github.com/pyramid-daily/pyramid/internal/receipt"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
)

// Settings are an operator's choices. See [challenge.Config], [leaderboard.Config] and [player.Service].
type Settings struct {
	Calendar    calendar.Calendar
	Secret      string
	WeekFrom    calendar.Date
	DailyRules  engine.Rules
	Shards      int
	Lag         time.Duration
	SignupLimit int
	// LimitSecret hides addresses in the table; see [limit.Limiter]. The default is Secret.
	LimitSecret string
	// SigningSecret makes the receipts' keys and the tokens of hosts' users. The default is Secret.
	SigningSecret string
}

// Services are all the services, on one table.
type Services struct {
	Calendar    calendar.Calendar
	Players     *player.Service
	Challenges  *challenge.Service
	Boards      *leaderboard.Service
	History     *history.Service
	Checkpoints *checkpoint.Service
	Leagues     *league.Service
	Accounts    *account.Service
	Moderation  *moderation.Service
	Hosts       *host.Service
	Receipts    *receipt.Service
	// Health is the table's; see [store.Table].
	Health func(context.Context) error
}

// New wires the services. None of them gets the table without its guard.
func New(table store.Table, settings Settings) Services {
	table = player.Guard(migrate.Reading(table), settings.Calendar.Now)
	limiter := limit.Limiter{Table: table, Secret: cmp.Or(settings.LimitSecret, settings.Secret)}
	hosts, signingSecret := &host.Service{Table: table, Now: settings.Calendar.Now, Lag: settings.Lag}, cmp.Or(settings.SigningSecret, settings.Secret)
	players := &player.Service{
		Table: table, Now: settings.Calendar.Now, Limiter: limiter, SignupLimit: settings.SignupLimit, Hosts: hosts, SigningSecret: signingSecret,
	}
	leagues := &league.Service{Table: table, Calendar: settings.Calendar, Players: players}
	challenges := challenge.New(challenge.Config{
		Table: table, Calendar: settings.Calendar, Leagues: leagues, Limiter: limiter,
		Secret: settings.Secret, WeekFrom: settings.WeekFrom, DailyRules: settings.DailyRules, Shards: settings.Shards,
	})
	boards := leaderboard.New(leaderboard.Config{
		Table: table, Calendar: settings.Calendar, Players: players, Challenges: challenges, Months: history.Months{}, Lag: settings.Lag,
	})
	months := &history.Service{Table: table, Challenges: challenges}
	// An event asks its league who may see it, and a league's tables are made of results.
	leagues.Boards, leagues.History = boards, months
	checkpoints := &checkpoint.Service{Table: table, Now: settings.Calendar.Now}
	moderator := &moderation.Service{Table: table, Calendar: settings.Calendar, Players: players, Boards: boards}
	return Services{
		Calendar: settings.Calendar, Players: players, Challenges: challenges, Boards: boards, History: months,
		Checkpoints: checkpoints, Leagues: leagues, Moderation: moderator, Health: table.Health,
		Hosts: hosts, Receipts: &receipt.Service{Table: table, Now: settings.Calendar.Now, Secret: signingSecret},
		Accounts: &account.Service{
			Players: players, Challenges: challenges, Boards: boards, History: months, Checkpoints: checkpoints, Leagues: leagues, Moderation: moderator,
		},
	}
}

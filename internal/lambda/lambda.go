// Package lambda runs the services as AWS Lambda functions. It turns the HTTP
// API's events into requests for package api, which knows nothing of AWS.
package lambda

import (
	"context"
	"log/slog"
	"net/http"
	"os"
	"time"

	"github.com/aws/aws-lambda-go/lambda"
	"github.com/aws/aws-lambda-go/lambdacontext"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/dynamo"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
)

// Serve answers one function's routes until Lambda ends the process. Each extra
// adds what only that function links.
func Serve(function api.Function, extras ...func(*api.Config, siteconfig.Config) error) {
	env, table := start(function)
	current := settings.Follow(migrate.Reading(table), time.Minute, func(kept settings.Settings) (http.Handler, error) {
		config := api.Config{
			Services: env.services(table, kept), PublicURL: kept.Site.URL, SiteName: kept.Site.Name,
			RequestID: func(r *http.Request) string { return requestID(r.Context()) },
		}
		for _, add := range extras {
			if err := add(&config, kept.Site); err != nil {
				return nil, err
			}
		}
		return api.New(config, function), nil
	})
	lambda.Start(gateway(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handler, err := current(r.Context())
		if err != nil {
			handler = api.Unavailable(slog.With("requestId", requestID(r.Context())), err)
		}
		handler.ServeHTTP(w, r)
	}), env.originSecret))
}

// Prepare answers the schedule until Lambda ends the process.
func Prepare() {
	env, table := start(scheduled)
	lambda.Start(func(ctx context.Context) (report, error) {
		kept, err := settings.Load(ctx, migrate.Reading(table))
		if err != nil {
			return report{}, err
		}
		return prepare(ctx, env.services(table, kept), slog.With("requestId", requestID(ctx)))
	})
}

func start(function api.Function) (environment, store.Table) {
	// Lambda filters by level, and reads it only from lines in this shape.
	lines := slog.NewJSONHandler(os.Stdout, &slog.HandlerOptions{ReplaceAttr: lambdacontext.ReplaceAttr})
	slog.SetDefault(slog.New(lines).With("function", function))
	env, err := readEnvironment(function, os.Getenv, fetchSecret)
	exitOn(err)
	table, err := dynamo.Open(context.Background(), env.table, env.endpoint)
	exitOn(err)
	return env, table
}

func (e environment) services(table store.Table, kept settings.Settings) wiring.Services {
	return wiring.New(table, wiring.Settings{
		Calendar: calendar.Calendar{First: kept.FirstDate, Now: time.Now}, WeekFrom: kept.WeekFrom, DailyRules: kept.DailyRules, SignupLimit: kept.SignupLimit,
		Secret: e.dealSecret, Shards: e.shards, Lag: leaderboard.DynamoLag,
		// The function that counts addresses deals nothing, so it does not have that secret.
		LimitSecret: e.originSecret, SigningSecret: e.signingSecret,
	})
}

func exitOn(err error) {
	if err != nil {
		slog.Error("cannot start", "error", err.Error())
		os.Exit(1)
	}
}

// requestID is Lambda's own, which its lines about time-outs and crashes also carry.
func requestID(ctx context.Context) string {
	if invocation, ok := lambdacontext.FromContext(ctx); ok {
		return invocation.AwsRequestID
	}
	return ""
}

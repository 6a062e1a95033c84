// Package lambda runs the services as AWS Lambda functions. It reads their
// settings from the environment, and turns the HTTP API's events into requests
// for package api, which knows nothing of AWS.
package lambda

import (
	"context"
	"log/slog"
	"net/http"
	"os"

	"github.com/aws/aws-lambda-go/lambda"
	"github.com/aws/aws-lambda-go/lambdacontext"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store/dynamo"
)

// Serve answers one function's routes until Lambda ends the process. Each extra
// adds what only that function links.
func Serve(function api.Function, extras ...func(*api.Config) error) {
	chosen, services := start(function)
	config := api.Config{
		Services: services, PublicURL: chosen.publicURL, SiteName: chosen.siteName,
		RequestID: func(r *http.Request) string { return requestID(r.Context()) },
	}
	for _, add := range extras {
		exitOn(add(&config))
	}
	lambda.Start(gateway(api.New(config, function), chosen.originSecret))
}

// Prepare answers the schedule until Lambda ends the process.
func Prepare() {
	_, services := start(scheduled)
	lambda.Start(func(ctx context.Context) (report, error) {
		return prepare(ctx, services, slog.With("requestId", requestID(ctx)))
	})
}

func start(function api.Function) (settings, wiring.Services) {
	// Lambda filters by level, and reads it only from lines in this shape.
	lines := slog.NewJSONHandler(os.Stdout, &slog.HandlerOptions{ReplaceAttr: lambdacontext.ReplaceAttr})
	slog.SetDefault(slog.New(lines).With("function", function))
	chosen, err := readSettings(function, os.Getenv)
	exitOn(err)
	table, err := dynamo.Open(context.Background(), chosen.table, chosen.endpoint)
	exitOn(err)
	return chosen, wiring.New(table, chosen.Settings)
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

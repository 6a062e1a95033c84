package lambda

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/kept"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
)

// scheduled is the one function that has no routes.
const scheduled api.Function = "prepare"

// dealers can be the first to ask for a date, and so need the secret.
var dealers = []api.Function{api.Deal, api.Results, api.Verify, api.Checkpoints, scheduled}

type settings struct {
	wiring.Settings
	table, endpoint         string
	publicURL, originSecret string
	siteName                string
}

// readSettings reports every bad variable at once, since each try costs a deployment.
func readSettings(function api.Function, getenv func(string) string) (settings, error) {
	env := environment{get: getenv}
	chosen := settings{
		Settings: wiring.Settings{
			Calendar:    calendar.Calendar{First: env.date("PYRAMID_FIRST_DATE", calendar.DefaultFirst), Now: time.Now},
			Shards:      env.number("PYRAMID_SHARDS", challenge.DefaultShards, 1, challenge.MaxShards),
			SignupLimit: env.number("PYRAMID_SIGNUP_LIMIT", player.DefaultSignupLimit, 0, math.MaxInt32),
			Lag:         leaderboard.DynamoLag,
		},
		table:        env.required("PYRAMID_TABLE"),
		endpoint:     env.text("PYRAMID_DYNAMODB_ENDPOINT"),
		publicURL:    strings.TrimSuffix(env.text("PYRAMID_PUBLIC_URL"), "/"),
		siteName:     env.text("PYRAMID_SITE_NAME"),
		originSecret: env.text("PYRAMID_ORIGIN_SECRET"),
	}
	var err error
	if chosen.WeekFrom, err = (kept.Values{kept.WeekFrom: env.text("PYRAMID_WEEK_FROM")}).Date(kept.WeekFrom); err != nil {
		env.refuse("PYRAMID_WEEK_FROM", "%v", err)
	}
	// The function that counts addresses deals nothing, so this is the one secret that it has.
	chosen.LimitSecret = chosen.originSecret
	if slices.Contains(dealers, function) {
		chosen.Secret = env.required("PYRAMID_SECRET")
	}
	return chosen, errors.Join(env.faults...)
}

// environment reads variables, and gathers what is wrong with them.
type environment struct {
	get    func(string) string
	faults []error
}

func (e *environment) refuse(name, format string, args ...any) {
	e.faults = append(e.faults, fmt.Errorf("%s: %s", name, fmt.Sprintf(format, args...)))
}

// text refuses the reference that sam local passes on in place of a secret.
// Anyone could work out the deals from it.
func (e *environment) text(name string) string {
	value := e.get(name)
	if strings.Contains(value, "{{resolve:") {
		e.refuse(name, "it holds a reference that only CloudFormation resolves; give sam local --env-vars infra/local/env.json")
	}
	return value
}

func (e *environment) required(name string) string {
	value := e.text(name)
	if value == "" {
		e.refuse(name, "it is not set")
	}
	return value
}

func (e *environment) number(name string, usual, least, most int) int {
	text := e.get(name)
	if text == "" {
		return usual
	}
	value, err := strconv.Atoi(text)
	if err != nil || value < least || value > most {
		e.refuse(name, "%q is not a whole number from %d to %d", text, least, most)
	}
	return value
}

func (e *environment) date(name string, usual calendar.Date) calendar.Date {
	text := e.get(name)
	if text == "" {
		return usual
	}
	value, err := calendar.Parse(text)
	if err != nil {
		e.refuse(name, "%v", err)
	}
	return value
}

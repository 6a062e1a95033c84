package lambda

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/challenge"
)

// scheduled is the one function that has no routes.
const scheduled api.Function = "prepare"

// dealers can be the first to ask for a date, and so need the secret.
var dealers = []api.Function{api.Deal, api.Results, api.Verify, api.Checkpoints, scheduled}

// environment is what the stack tells a function. The operator's settings are in the table.
type environment struct {
	table, endpoint                         string
	shards                                  int
	dealSecret, originSecret, signingSecret string
}

// readEnvironment reports every bad variable at once, since each try costs a deployment.
func readEnvironment(function api.Function, getenv func(string) string, fetch func(arn string) (string, error)) (environment, error) {
	var faults []error
	// On AWS a function is told only where a secret is. sam local gives it the secret itself.
	secret := func(name string) (value string) {
		value, arn := getenv(name), getenv(name+"_ARN")
		if value != "" || arn == "" {
			return value
		}
		value, err := fetch(arn)
		if err != nil {
			faults = append(faults, fmt.Errorf("%s_ARN: %w (sam local needs --env-vars infra/local/env.json)", name, err))
		}
		return value
	}
	env := environment{
		table: getenv("PYRAMID_TABLE"), endpoint: getenv("PYRAMID_DYNAMODB_ENDPOINT"),
		dealSecret: secret("PYRAMID_SECRET"), originSecret: secret("PYRAMID_ORIGIN_SECRET"), signingSecret: secret("PYRAMID_SIGNING_SECRET"),
	}
	if env.table == "" {
		faults = append(faults, errors.New("PYRAMID_TABLE: it is not set"))
	}
	if env.dealSecret == "" && slices.Contains(dealers, function) {
		faults = append(faults, errors.New("PYRAMID_SECRET: there is none"))
	}
	if env.signingSecret == "" && function == api.Players {
		faults = append(faults, errors.New("PYRAMID_SIGNING_SECRET: there is none"))
	}
	shards := cmp.Or(getenv("PYRAMID_SHARDS"), strconv.Itoa(challenge.DefaultShards))
	var err error
	if env.shards, err = strconv.Atoi(shards); err != nil || env.shards < 1 || env.shards > challenge.MaxShards {
		faults = append(faults, fmt.Errorf("PYRAMID_SHARDS: %q is not a whole number from 1 to %d", shards, challenge.MaxShards))
	}
	return env, errors.Join(faults...)
}

func fetchSecret(arn string) (string, error) {
	ctx := context.Background()
	settings, err := config.LoadDefaultConfig(ctx)
	if err != nil {
		return "", err
	}
	secret, err := secretsmanager.NewFromConfig(settings).GetSecretValue(ctx, &secretsmanager.GetSecretValueInput{SecretId: &arn})
	if err != nil {
		return "", err
	}
	return aws.ToString(secret.SecretString), nil
}

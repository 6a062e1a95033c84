// Package dynamo keeps the table in DynamoDB.
package dynamo

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/ratelimit"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	// callTimeout is far above a healthy call's milliseconds, and leaves a
	// request time to try a stalled call again.
	callTimeout = 3 * time.Second
	maxAttempts = 8
)

// Table is a [store.Table] in DynamoDB.
type Table struct {
	client *dynamodb.Client
	name   *string
}

// Open connects to a table with the AWS settings of the environment. An
// endpoint, if given, replaces AWS's; without credentials in the environment it
// gets dummy ones, so that a local server needs no AWS account.
func Open(ctx context.Context, name, endpoint string) (*Table, error) {
	options := []func(*config.LoadOptions) error{config.WithRetryer(newRetryer), config.WithHTTPClient(newHTTPClient())}
	if endpoint != "" {
		options = append(options, config.WithBaseEndpoint(endpoint), config.WithDefaultRegion("us-east-1"))
		if os.Getenv("AWS_ACCESS_KEY_ID") == "" && os.Getenv("AWS_PROFILE") == "" {
			options = append(options, config.WithCredentialsProvider(credentials.NewStaticCredentialsProvider("local", "local", "")))
		}
	}
	settings, err := config.LoadDefaultConfig(ctx, options...)
	if err != nil {
		return nil, fmt.Errorf("reading the AWS settings: %w", err)
	}
	return &Table{client: dynamodb.NewFromConfig(settings), name: &name}, nil
}

func newHTTPClient() *awshttp.BuildableClient {
	return awshttp.NewBuildableClient().WithTimeout(callTimeout).WithTransportOptions(func(transport *http.Transport) {
		// A board is read from all of its shards at once.
		transport.MaxIdleConnsPerHost = transport.MaxIdleConns
	})
}

func newRetryer() aws.Retryer {
	return retry.NewStandard(func(options *retry.StandardOptions) {
		options.MaxAttempts = maxAttempts
		// Conflicts on counters are routine, and must not use up a retry quota.
		options.RateLimiter = ratelimit.None
		options.Backoff = retry.BackoffDelayerFunc(func(attempt int, _ error) (time.Duration, error) {
			return store.Backoff(attempt), nil
		})
		options.Retryables = append(options.Retryables, retry.IsErrorRetryableFunc(retryContention))
	})
}

// retryContention retries what the SDK gives up on: writes that met another
// transaction on an item, and transactions cancelled by throttling.
func retryContention(err error) aws.Ternary {
	_, conflict := errors.AsType[*types.TransactionConflictException](err)
	_, inProgress := errors.AsType[*types.TransactionInProgressException](err)
	if conflict || inProgress || !conditionFailed(err) &&
		cancelledFor(err, "TransactionConflict", "ThrottlingError", "ProvisionedThroughputExceeded") {
		return aws.TrueTernary
	}
	return aws.UnknownTernary
}

// Health implements [store.Table]. DynamoDB has no disk to fill, and its other
// faults pass or are the alarms' to report.
func (t *Table) Health(context.Context) error { return nil }

// Schema describes the table as the code needs it.
func Schema(name string) *dynamodb.CreateTableInput {
	return &dynamodb.CreateTableInput{
		TableName:   &name,
		BillingMode: types.BillingModePayPerRequest,
		AttributeDefinitions: []types.AttributeDefinition{
			{AttributeName: aws.String(partitionAttribute), AttributeType: types.ScalarAttributeTypeS},
			{AttributeName: aws.String(sortAttribute), AttributeType: types.ScalarAttributeTypeS},
		},
		KeySchema: []types.KeySchemaElement{
			{AttributeName: aws.String(partitionAttribute), KeyType: types.KeyTypeHash},
			{AttributeName: aws.String(sortAttribute), KeyType: types.KeyTypeRange},
		},
	}
}

// CreateIfMissing makes the table, and waits until it can be used.
func (t *Table) CreateIfMissing(ctx context.Context) error {
	describe := &dynamodb.DescribeTableInput{TableName: t.name}
	_, err := t.client.DescribeTable(ctx, describe)
	if _, missing := errors.AsType[*types.ResourceNotFoundException](err); !missing {
		return err
	}
	created, err := t.client.CreateTable(ctx, Schema(*t.name))
	if _, raced := errors.AsType[*types.ResourceInUseException](err); raced {
		return nil
	}
	if err != nil || created.TableDescription.TableStatus != types.TableStatusCreating {
		return err
	}
	return dynamodb.NewTableExistsWaiter(t.client).Wait(ctx, describe, 2*time.Minute)
}

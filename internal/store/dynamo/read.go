package dynamo

import (
	"cmp"
	"context"
	"slices"
	"unicode"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"
	"golang.org/x/sync/errgroup"

	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	maxBatchKeys = 100
	// batchesAtOnce reads the counters of the most shards in one round.
	batchesAtOnce = 4
)

// Get implements [store.Table].
func (t *Table) Get(ctx context.Context, keys ...store.Key) ([]store.Item, error) {
	return t.get(ctx, keys, true)
}

// GetLagging implements [store.Table].
func (t *Table) GetLagging(ctx context.Context, keys ...store.Key) ([]store.Item, error) {
	return t.get(ctx, keys, false)
}

func (t *Table) get(ctx context.Context, keys []store.Key, consistent bool) ([]store.Item, error) {
	items := make([]store.Item, len(keys))
	batches, ctx := errgroup.WithContext(ctx)
	batches.SetLimit(batchesAtOnce)
	for first := 0; first < len(keys); first += maxBatchKeys {
		batches.Go(func() error {
			batch := keys[first:min(first+maxBatchKeys, len(keys))]
			found := make(map[store.Key]store.Item, len(batch))
			err := t.getBatch(ctx, batch, consistent, found)
			for i, key := range batch {
				items[first+i] = found[key]
				items[first+i].Key = key
			}
			return err
		})
	}
	if err := batches.Wait(); err != nil {
		return nil, err
	}
	return items, nil
}

func (t *Table) getBatch(ctx context.Context, keys []store.Key, consistent bool, found map[store.Key]store.Item) error {
	// DynamoDB refuses a batch that names a key twice.
	var wanted []attributes
	for i, key := range keys {
		if !slices.Contains(keys[:i], key) {
			wanted = append(wanted, encodeKey(key))
		}
	}
	for attempt := 0; ; attempt++ {
		reply, err := t.client.BatchGetItem(ctx, &dynamodb.BatchGetItemInput{
			RequestItems: map[string]types.KeysAndAttributes{*t.name: {Keys: wanted, ConsistentRead: &consistent}},
		})
		if err != nil {
			return err
		}
		for _, encoded := range reply.Responses[*t.name] {
			item := decodeItem(encoded)
			found[item.Key] = item
		}
		wanted = reply.UnprocessedKeys[*t.name].Keys
		if len(wanted) == 0 {
			return nil
		}
		if err := store.Pause(ctx, attempt); err != nil {
			return err
		}
	}
}

// Query implements [store.Table].
func (t *Table) Query(ctx context.Context, selected store.Range) ([]store.Item, error) {
	input := t.queryInput(selected)
	var items []store.Item
	for {
		page, err := t.client.Query(ctx, input)
		if err != nil {
			return nil, err
		}
		for _, encoded := range page.Items {
			item := decodeItem(encoded)
			if item.Sort == selected.After {
				continue
			}
			items = append(items, item)
			if len(items) == selected.Limit {
				return items, nil
			}
		}
		if len(page.LastEvaluatedKey) == 0 {
			return items, nil
		}
		input.ExclusiveStartKey = page.LastEvaluatedKey
	}
}

// queryInput bounds the range in the key condition, After included. A start key
// would do for After on AWS, but emulators lose their place when no item has it.
func (t *Table) queryInput(selected store.Range) *dynamodb.QueryInput {
	low, high, limit := cmp.Or(selected.Prefix, " "), selected.Prefix+string(unicode.MaxRune), selected.Limit
	if selected.After != "" {
		limit++
		if selected.Backward {
			high = selected.After
		} else {
			low = selected.After
		}
	}
	input := &dynamodb.QueryInput{
		TableName:                 t.name,
		KeyConditionExpression:    aws.String(partitionAttribute + " = :partition AND " + sortAttribute + " BETWEEN :low AND :high"),
		ExpressionAttributeValues: attributes{":partition": text(selected.Partition), ":low": text(low), ":high": text(high)},
		ScanIndexForward:          aws.Bool(!selected.Backward),
		ConsistentRead:            aws.Bool(!selected.MayLag),
	}
	if selected.Limit > 0 {
		input.Limit = aws.Int32(int32(limit))
	}
	return input
}

// Each implements [store.Table] with a Scan, which is not a snapshot.
func (t *Table) Each(ctx context.Context, visit func(store.Item) error) error {
	pages := dynamodb.NewScanPaginator(t.client, &dynamodb.ScanInput{TableName: t.name, ConsistentRead: aws.Bool(true)})
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return err
		}
		for _, encoded := range page.Items {
			if err := visit(decodeItem(encoded)); err != nil {
				return err
			}
		}
	}
	return nil
}

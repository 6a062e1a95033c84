package dynamo

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// Write implements [store.Table].
func (t *Table) Write(ctx context.Context, changes ...store.Change) error {
	actions := make([]types.TransactWriteItem, len(changes))
	for i, change := range changes {
		actions[i] = t.action(change)
	}
	tries := &writeRetryer{once: len(changes) == 1 && changes[0].Op == store.Add && changes[0].Below == 0}
	err := t.send(ctx, actions, tries.install)
	switch {
	case !conditionFailed(err):
		return err
	case tries.unsure:
		return t.checkOwnWrite(ctx, changes)
	}
	return store.ErrChanged
}

// writeRetryer watches the tries of one write.
type writeRetryer struct {
	aws.Retryer
	// once is for a lone addition, which has no condition to stop it counting twice.
	once bool
	// unsure means that a try failed in a way that leaves open whether it wrote.
	unsure bool
}

func (r *writeRetryer) install(options *dynamodb.Options) {
	r.Retryer, options.Retryer = options.Retryer, r
}

func (r *writeRetryer) IsErrorRetryable(err error) bool {
	reply, answered := errors.AsType[*awshttp.ResponseError](err)
	if !answered || reply.HTTPStatusCode() != http.StatusBadRequest {
		r.unsure = true
	}
	if r.once && r.unsure {
		return false
	}
	return r.Retryer.IsErrorRetryable(err)
}

// send uses a transaction only where it must, since one costs double.
func (t *Table) send(ctx context.Context, actions []types.TransactWriteItem, option func(*dynamodb.Options)) (err error) {
	if len(actions) == 0 {
		return nil
	}
	switch only := actions[0]; {
	case len(actions) > 1 || only.ConditionCheck != nil:
		_, err = t.client.TransactWriteItems(ctx, &dynamodb.TransactWriteItemsInput{TransactItems: actions}, option)
	case only.Put != nil:
		_, err = t.client.PutItem(ctx, &dynamodb.PutItemInput{
			TableName: t.name, Item: only.Put.Item,
			ConditionExpression: only.Put.ConditionExpression, ExpressionAttributeValues: only.Put.ExpressionAttributeValues,
		}, option)
	case only.Delete != nil:
		_, err = t.client.DeleteItem(ctx, &dynamodb.DeleteItemInput{
			TableName: t.name, Key: only.Delete.Key,
			ConditionExpression: only.Delete.ConditionExpression, ExpressionAttributeValues: only.Delete.ExpressionAttributeValues,
		}, option)
	default:
		_, err = t.client.UpdateItem(ctx, &dynamodb.UpdateItemInput{
			TableName: t.name, Key: only.Update.Key, UpdateExpression: only.Update.UpdateExpression,
			ConditionExpression: only.Update.ConditionExpression, ExpressionAttributeValues: only.Update.ExpressionAttributeValues,
		}, option)
	}
	return err
}

func (t *Table) action(change store.Change) types.TransactWriteItem {
	if change.Op == store.Add {
		return types.TransactWriteItem{Update: t.counterUpdate(change)}
	}
	key := encodeKey(change.Key)
	condition, values := aws.String("attribute_not_exists("+partitionAttribute+")"), attributes(nil)
	switch {
	case change.Op == store.Overwrite, change.Op == store.Erase:
		condition = nil
	case change.Was != "":
		condition, values = aws.String(revisionAttribute+" = :was"), attributes{":was": text(change.Was)}
	}
	switch change.Op {
	case store.Put, store.Overwrite:
		return types.TransactWriteItem{Put: &types.Put{
			TableName: t.name, Item: encodeItem(change.Item), ConditionExpression: condition, ExpressionAttributeValues: values,
		}}
	case store.Delete, store.Erase:
		return types.TransactWriteItem{Delete: &types.Delete{
			TableName: t.name, Key: key, ConditionExpression: condition, ExpressionAttributeValues: values,
		}}
	default:
		return types.TransactWriteItem{ConditionCheck: &types.ConditionCheck{
			TableName: t.name, Key: key, ConditionExpression: condition, ExpressionAttributeValues: values,
		}}
	}
}

func (t *Table) counterUpdate(change store.Change) *types.Update {
	values := attributes{":format": number(int64(change.Format))}
	var additions []string
	for name, delta := range countersOf(change.Item) {
		additions, values[":"+name] = append(additions, name+" :"+name), number(delta)
	}
	expression := "ADD " + strings.Join(additions, ", ") + " SET " + formatAttribute + " = :format"
	if change.Expires != 0 {
		expression += ", " + ExpiresAttribute + " = :expires"
		values[":expires"] = number(change.Expires)
	}
	update := &types.Update{TableName: t.name, Key: encodeKey(change.Key), UpdateExpression: &expression, ExpressionAttributeValues: values}
	if change.Below != 0 {
		update.ConditionExpression = aws.String("attribute_not_exists(" + countAttribute + ") OR " + countAttribute + " < :below")
		values[":below"] = number(change.Below)
	}
	return update
}

// checkOwnWrite tells a lost race from a write that went through, lost its
// reply, and then failed its own condition when it was sent again. Revisions are
// random, so finding one of this write's proves the second. A write that only
// removes leaves no such mark, and is taken as done if its items are gone.
func (t *Table) checkOwnWrite(ctx context.Context, changes []store.Change) error {
	witnesses := changesOf(changes, store.Put)
	if len(witnesses) == 0 {
		witnesses = changesOf(changes, store.Delete)
	}
	keys := make([]store.Key, len(witnesses))
	for i, change := range witnesses {
		keys[i] = change.Key
	}
	items, err := t.Get(ctx, keys...)
	if err != nil {
		return err
	}
	gone := 0
	for i, item := range items {
		if witnesses[i].Op == store.Delete && !item.Exists() {
			gone++
		}
		if gone == len(items) || item.Revision != "" && item.Revision == witnesses[i].Revision {
			return nil
		}
	}
	return store.ErrChanged
}

func changesOf(changes []store.Change, op store.Op) []store.Change {
	return slices.DeleteFunc(slices.Clone(changes), func(change store.Change) bool { return change.Op != op })
}

func conditionFailed(err error) bool {
	_, failed := errors.AsType[*types.ConditionalCheckFailedException](err)
	return failed || cancelledFor(err, "ConditionalCheckFailed")
}

func cancelledFor(err error, codes ...string) bool {
	cancelled, ok := errors.AsType[*types.TransactionCanceledException](err)
	return ok && slices.ContainsFunc(cancelled.CancellationReasons, func(reason types.CancellationReason) bool {
		return slices.Contains(codes, aws.ToString(reason.Code))
	})
}

package storetest

import (
	"encoding/json"
	"slices"
	"testing"
)

// partActions are the IAM actions that authorise the parts of a transaction.
var partActions = map[string]string{"Put": "PutItem", "Update": "UpdateItem", "Delete": "DeleteItem", "ConditionCheck": "ConditionCheckItem"}

// Actions are the IAM actions that some calls need, in order.
func Actions(t testing.TB, calls []Call) (actions []string) {
	t.Helper()
	for _, call := range calls {
		var request struct{ TransactItems []map[string]any }
		if err := json.Unmarshal(call.Request, &request); err != nil {
			t.Fatal(err)
		}
		if call.Operation != "TransactWriteItems" {
			actions = append(actions, "dynamodb:"+call.Operation)
		}
		for _, part := range request.TransactItems {
			for kind := range part {
				actions = append(actions, "dynamodb:"+partActions[kind])
			}
		}
	}
	slices.Sort(actions)
	return slices.Compact(actions)
}

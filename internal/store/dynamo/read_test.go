package dynamo_test

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// The counters of 100 shards are 400 items, and DynamoDB reads 100 in a call.
func TestALargeGetIsOneRoundOfCalls(t *testing.T) {
	const batches = 4
	var waiting atomic.Int32
	together, forward := make(chan struct{}), storetest.Forward(t, storetest.DynamoEndpoint(t))
	gate := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if storetest.OperationOf(r) == "BatchGetItem" {
			// A server notices that a caller has given up only once it has read the body.
			body, _ := io.ReadAll(r.Body)
			r.Body = io.NopCloser(bytes.NewReader(body))
			if waiting.Add(1) == batches {
				close(together)
			}
			select {
			case <-together:
			case <-r.Context().Done():
				waiting.Add(-1)
			}
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(gate.Close)
	table := storetest.Dynamo(t, gate.URL)
	keys := make([]store.Key, batches*100)
	for i := range keys {
		keys[i] = store.Key{Partition: strconv.Itoa(i), Sort: "n"}
	}
	last := len(keys) - 1
	if err := table.Write(t.Context(), store.Counting(keys[last], 7)); err != nil {
		t.Fatal(err)
	}
	if items, err := table.Get(t.Context(), keys...); err != nil || items[last].Count != 7 || items[0].Exists() {
		t.Errorf("the server, which answers only %d calls that wait together, gave %v", batches, err)
	}
}

// DynamoDB refuses a batch that names a key twice, and minidyn does not.
func TestARepeatedKeyIsSentOnce(t *testing.T) {
	forward := storetest.Forward(t, storetest.DynamoEndpoint(t))
	var mentions atomic.Int32
	gate := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		mentions.Add(int32(bytes.Count(body, []byte("twice"))))
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(gate.Close)
	key := store.Key{Partition: "twice", Sort: "n"}
	if items, err := storetest.Dynamo(t, gate.URL).Get(t.Context(), key, key); err != nil || len(items) != 2 || mentions.Load() != 1 {
		t.Errorf("%d items from %d keys sent, %v", len(items), mentions.Load(), err)
	}
}

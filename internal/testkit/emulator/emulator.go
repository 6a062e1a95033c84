// Package emulator is minidyn made fit for large tables.
//
// minidyn copies a whole table for each transaction, and scans it for each
// query. So here one table is spread over many of minidyn's by partition key
// and the sort key's first letter. Only table names are rewritten: conditions,
// transactions and queries are still minidyn's own work.
package emulator

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/truora/minidyn/server"

	"github.com/pyramid-daily/pyramid/internal/store/dynamo"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const maxParts = 1 << 14

// Object is a JSON object in a call or its reply.
type Object = map[string]any

// New returns a DynamoDB API server for one table: the one in
// PYRAMID_TEST_DYNAMODB_ENDPOINT, or else a spread minidyn.
func New(t testing.TB) http.Handler {
	t.Helper()
	// This also sets the dummy credentials.
	endpoint := storetest.DynamoEndpoint(t)
	if os.Getenv("PYRAMID_TEST_DYNAMODB_ENDPOINT") != "" {
		return storetest.Forward(t, endpoint)
	}
	return &spread{minidyn: server.NewServer(), parts: map[string]bool{}}
}

type spread struct {
	minidyn http.Handler
	mutex   sync.Mutex
	parts   map[string]bool
	// creating is held to make a table, which minidyn cannot do beside other calls.
	creating sync.RWMutex
}

func (s *spread) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	var call Object
	if err != nil || json.Unmarshal(body, &call) != nil {
		http.Error(w, "the call is not JSON", http.StatusBadRequest)
		return
	}
	operation := storetest.OperationOf(r)
	switch operation {
	case "BatchGetItem":
		s.batchGet(w, call)
		return
	case "Scan":
		s.scan(w)
		return
	case "TransactWriteItems":
		for _, action := range call["TransactItems"].([]any) {
			for _, change := range action.(Object) {
				s.redirect(change.(Object))
			}
		}
	default:
		s.redirect(call)
	}
	s.send(w, operation, call)
}

// redirect points a call at the part that holds its items.
func (s *spread) redirect(call Object) {
	values, _ := call["ExpressionAttributeValues"].(Object)
	switch {
	case call["Item"] != nil:
		call["TableName"] = s.partOf(call["Item"])
	case call["Key"] != nil:
		call["TableName"] = s.partOf(call["Key"])
	case values[":partition"] != nil:
		if text(values, ":low")[0] != text(values, ":high")[0] {
			panic("emulator: a query needs a prefix")
		}
		call["TableName"] = s.part(text(values, ":partition"), text(values, ":low"))
	}
}

func text(attributes any, name string) string {
	return attributes.(Object)[name].(Object)["S"].(string)
}

func (s *spread) partOf(item any) string { return s.part(text(item, "pk"), text(item, "sk")) }

func (s *spread) part(partition, sort string) string {
	name := fmt.Sprint("part-", crc32.ChecksumIEEE([]byte(partition+sort[:1]))%maxParts)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.parts[name] {
		s.send(httptest.NewRecorder(), "CreateTable", dynamo.Schema(name))
		s.parts[name] = true
	}
	return name
}

func (s *spread) batchGet(w http.ResponseWriter, call Object) {
	for table, wanted := range call["RequestItems"].(Object) {
		keys, parts := map[string][]any{}, Object{}
		for _, key := range wanted.(Object)["Keys"].([]any) {
			part := s.partOf(key)
			keys[part] = append(keys[part], key)
			parts[part] = Object{"Keys": keys[part]}
		}
		var found struct{ Responses map[string][]json.RawMessage }
		if s.ask(w, "BatchGetItem", Object{"RequestItems": parts}, &found) {
			var items []json.RawMessage
			for _, part := range slices.Sorted(maps.Keys(found.Responses)) {
				items = append(items, found.Responses[part]...)
			}
			_ = json.NewEncoder(w).Encode(Object{"Responses": Object{table: items}})
		}
	}
}

// scan answers in one page.
func (s *spread) scan(w http.ResponseWriter) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var items []json.RawMessage
	for part := range s.parts {
		var page struct{ Items []json.RawMessage }
		if !s.ask(w, "Scan", Object{"TableName": part}, &page) {
			return
		}
		items = append(items, page.Items...)
	}
	_ = json.NewEncoder(w).Encode(Object{"Items": items})
}

// ask decodes minidyn's reply, or passes its refusal on and returns false.
func (s *spread) ask(w http.ResponseWriter, operation string, call, into any) bool {
	reply := httptest.NewRecorder()
	s.send(reply, operation, call)
	if reply.Code != http.StatusOK || json.Unmarshal(reply.Body.Bytes(), into) != nil {
		http.Error(w, reply.Body.String(), http.StatusBadRequest)
		return false
	}
	return true
}

func (s *spread) send(w http.ResponseWriter, operation string, call any) {
	request, lock := Request(operation, Encode(call)), s.creating.RLocker()
	if operation == "CreateTable" {
		lock = &s.creating
	}
	lock.Lock()
	defer lock.Unlock()
	s.minidyn.ServeHTTP(w, request)
}

// Encode returns a call or a reply as JSON.
func Encode(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return encoded
}

// Request makes a call that can be given to a server's handler.
func Request(operation string, body []byte) *http.Request {
	request, _ := http.NewRequest(http.MethodPost, "/", bytes.NewReader(body)) // It fails only for a bad URL.
	request.Header.Set("X-Amz-Target", "DynamoDB_20120810."+operation)
	request.Header.Set("Content-Type", "application/x-amz-json-1.0")
	return request
}

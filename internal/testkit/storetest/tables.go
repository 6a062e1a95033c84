// Package storetest opens tables for tests, and holds the conformance suite
// that every [store.Table] passes.
package storetest

import (
	"crypto/rand"
	"io"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/truora/minidyn/server"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/backup"
	"github.com/pyramid-daily/pyramid/internal/store/dynamo"
	"github.com/pyramid-daily/pyramid/internal/store/sqlite"
)

// Local opens an empty local table, which is quick because it need not outlast the test.
func Local(t testing.TB) *sqlite.Table {
	t.Helper()
	table, err := sqlite.Scratch(t.Context())
	return closedAtEnd(t, table, err)
}

// OnDisk opens an empty local table in a file, as a server has it.
func OnDisk(t testing.TB) *sqlite.Table {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pyramid.db")
	if err := Local(t).SaveAs(t.Context(), path); err != nil {
		t.Fatal(err)
	}
	table, err := sqlite.Open(t.Context(), path)
	return closedAtEnd(t, table, err)
}

func closedAtEnd(t testing.TB, table *sqlite.Table, err error) *sqlite.Table {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := table.Close(); err != nil {
			t.Error(err)
		}
	})
	return table
}

// DynamoEndpoint returns the address of a DynamoDB API server: the one in
// PYRAMID_TEST_DYNAMODB_ENDPOINT, or else a new minidyn. It also gives this
// process and its children dummy credentials, so that no test can reach AWS.
func DynamoEndpoint(t testing.TB) string {
	t.Helper()
	for name, value := range map[string]string{
		"AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test", "AWS_SESSION_TOKEN": "", "AWS_PROFILE": "",
		"AWS_REGION": "us-east-1", "AWS_EC2_METADATA_DISABLED": "true",
	} {
		// Not t.Setenv, which parallel tests cannot use.
		if err := os.Setenv(name, value); err != nil {
			t.Fatal(err)
		}
	}
	if endpoint := os.Getenv("PYRAMID_TEST_DYNAMODB_ENDPOINT"); endpoint != "" {
		return endpoint
	}
	minidyn := httptest.NewServer(server.NewServer())
	t.Cleanup(minidyn.Close)
	return minidyn.URL
}

// TableName returns a name that no other test uses.
func TableName() string { return "test-" + rand.Text() }

// Dynamo makes an empty table at an endpoint.
func Dynamo(t testing.TB, endpoint string) *dynamo.Table {
	t.Helper()
	table, err := dynamo.Open(t.Context(), TableName(), endpoint)
	if err == nil {
		err = table.CreateIfMissing(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// Import puts an export into a table.
func Import(t testing.TB, table store.Table, export io.Reader) {
	t.Helper()
	file, err := backup.Read(t.Context(), export, Local(t), nil)
	if err == nil {
		_, err = backup.Importer{Table: table}.Import(t.Context(), file)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// OnBoth runs a test against an empty table of each kind.
func OnBoth(t *testing.T, test func(t *testing.T, table store.Table)) {
	t.Helper()
	t.Run("local", func(t *testing.T) { test(t, Local(t)) })
	t.Run("dynamo", func(t *testing.T) { test(t, Dynamo(t, DynamoEndpoint(t))) })
}

// Dump returns everything in a table.
func Dump(t testing.TB, table store.Table) map[store.Key]store.Item {
	t.Helper()
	items := map[store.Key]store.Item{}
	err := table.Each(t.Context(), func(item store.Item) error {
		items[item.Key] = item
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return items
}

package formats_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/player/passkey"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store/backup"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

var allKinds = slices.Concat(wiring.Kinds(), passkey.Kinds())

// TestAnImportNamesTheLineOfAnyItemThatCannotBeRead also fails when a new kind of
// item is frozen without being listed in its package's Kinds.
func TestAnImportNamesTheLineOfAnyItemThatCannotBeRead(t *testing.T) {
	// A field is tried once for each kind of key.
	tried := map[[3]string]bool{}
	kindOf := func(key any) string { return strings.Split(key.(string), "#")[0] }
	for _, dir := range must(filepath.Glob(frozenDir(t, "*"))) {
		var export bytes.Buffer
		migrated := unmigrated(t, dir)
		must(migrate.Run(t.Context(), migrated))
		must(backup.Export(t.Context(), migrate.Reading(migrated), backup.WithoutSecret, &export))
		for line := range bytes.Lines(export.Bytes()) {
			var item map[string]any
			if err := json.Unmarshal(line, &item); err != nil {
				t.Fatal(err)
			}
			// Nothing reads what a revision holds.
			if item["pk"] == nil || item["sk"] == "REVISION" {
				continue
			}
			for field, doc := range spoilt(item["doc"]) {
				trial := [3]string{kindOf(item["pk"]), kindOf(item["sk"]), field}
				if tried[trial] {
					continue
				}
				tried[trial] = true
				bad := maps.Clone(item)
				bad["doc"], bad["rev"], bad["counts"] = doc, "1", nil
				file := fmt.Sprintf("{\"pyramidExport\":1}\n%s\n{\"items\":1}\n", must(json.Marshal(bad)))
				_, err := backup.Read(t.Context(), strings.NewReader(file), storetest.Local(t), allKinds)
				if err == nil || !strings.HasPrefix(err.Error(), "line 2: item "+item["pk"].(string)) {
					t.Fatalf("%s: %v", file, err)
				}
			}
		}
	}
}

// spoilt gives a value of another type in place of a document, and of each of its fields by name.
func spoilt(doc any) map[string]any {
	wrong := []any{[]any{[]any{true}}}
	docs := map[string]any{"": wrong}
	fields, _ := doc.(map[string]any)
	for name := range fields {
		changed := maps.Clone(fields)
		changed[name] = wrong
		docs[name] = changed
	}
	return docs
}

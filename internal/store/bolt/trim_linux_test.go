package bolt

import (
	"bytes"
	"strconv"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
)

func TestReadingALargeTableLeavesLittleOfItResident(t *testing.T) {
	const itemSize, items = 32 << 10, 3 * mappedBudget / 2 / (32 << 10)
	table, err := Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer table.Close()
	data, changes := bytes.Repeat([]byte("x"), itemSize), make([]store.Change, items)
	for i := range changes {
		changes[i].Item = store.Item{Key: store.Key{Partition: strconv.Itoa(i)}, Format: store.Format, Revision: "r", Data: data}
	}
	for at := 0; at < items; at += store.MaxChanges {
		if err := table.Write(t.Context(), changes[at:min(items, at+store.MaxChanges)]...); err != nil {
			t.Fatal(err)
		}
	}
	for _, change := range changes {
		if read, err := table.Get(t.Context(), change.Key); err != nil || !bytes.Equal(read[0].Data, data) {
			t.Fatalf("item %s did not come back whole: %v", change.Key, err)
		}
	}
	if mapped := mappedBytes(); mapped == 0 || mapped > mappedBudget*5/4 {
		t.Errorf("%d MiB of mapped files are resident", mapped>>20)
	}
}

// Package backup writes a whole table as JSON Lines and reads it back, into
// either kind of store.
//
// The first line names the format, each further line is one item as it is
// stored, and the last counts them, so that a file cut short is noticed.
package backup

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"maps"

	"github.com/pyramid-daily/pyramid/internal/store"
)

const format = 1

type line struct {
	Export int `json:"pyramidExport,omitempty"`
	// Secret is on the first line of a backup. It need not be text.
	Secret []byte `json:"secret,omitempty"`

	Partition string          `json:"pk,omitempty"`
	Sort      string          `json:"sk,omitempty"`
	Format    int             `json:"v,omitempty"`
	Revision  string          `json:"rev,omitempty"`
	Data      json.RawMessage `json:"doc,omitempty"`
	Count     int64           `json:"n,omitempty"`
	Counts    map[int]int64   `json:"counts,omitempty"`
	Expires   int64           `json:"exp,omitempty"`

	Items *int `json:"items,omitempty"`
}

func (l line) item() store.Item {
	return store.Item{
		Key:    store.Key{Partition: l.Partition, Sort: l.Sort},
		Format: l.Format, Revision: l.Revision, Data: l.Data, Count: l.Count, Counts: l.Counts, Expires: l.Expires,
	}
}

func same(a, b store.Item) bool {
	return a.Format == b.Format && a.Revision == b.Revision && a.Count == b.Count && maps.Equal(a.Counts, b.Counts) && bytes.Equal(a.Data, b.Data)
}

// Export writes every item, and returns how many there were. With the secret that
// seeds the dailies, the file is a backup, from which a whole server can be restored.
func Export(ctx context.Context, table store.Table, secret string, out io.Writer) (items int, err error) {
	buffered := bufio.NewWriter(out)
	encoder := json.NewEncoder(buffered)
	if err := encoder.Encode(line{Export: format, Secret: []byte(secret)}); err != nil {
		return 0, err
	}
	err = table.Each(ctx, func(item store.Item) error {
		items++
		return encoder.Encode(line{
			Partition: item.Partition, Sort: item.Sort,
			Format: item.Format, Revision: item.Revision, Data: item.Data, Count: item.Count, Counts: item.Counts, Expires: item.Expires,
		})
	})
	if err != nil {
		return items, err
	}
	if err := encoder.Encode(line{Items: &items}); err != nil {
		return items, err
	}
	return items, buffered.Flush()
}

// Package backup writes a whole table as JSON Lines and reads it back, into
// either kind of store.
//
// The first line names the format, each further line is one item as it is
// stored, and the last counts them, so that a file cut short is noticed.
package backup

import (
	"bufio"
	"context"
	"encoding/json"
	"io"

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

// aboutTheTable is true of the items that are no player's and no challenge's.
func aboutTheTable(key store.Key) bool { return key.Partition == store.SettingsKey.Partition }

// travels is false of the items that stay behind: of those about the table, all but its settings.
func travels(key store.Key) bool { return !aboutTheTable(key) || key == store.SettingsKey }

// Secrecy says whether a file holds the secret that seeds the dailies. With it, the
// file is a backup, from which a whole server can be restored.
type Secrecy bool

// The two kinds of file.
const (
	WithSecret    Secrecy = true
	WithoutSecret Secrecy = false
)

// Export writes every item, and returns how many there were.
func Export(ctx context.Context, table store.Table, secrecy Secrecy, out io.Writer) (items int, err error) {
	first := line{Export: format}
	if secrecy == WithSecret {
		secret, err := store.Load[[]byte](ctx, table, store.SecretKey)
		if err != nil {
			return 0, err
		}
		first.Secret = secret.Value
	}
	buffered := bufio.NewWriter(out)
	encoder := json.NewEncoder(buffered)
	if err := encoder.Encode(first); err != nil {
		return 0, err
	}
	err = table.Each(ctx, func(item store.Item) error {
		if item.Key == store.ImportKey {
			last, err := store.Decode[store.Import](item)
			if last.Value.Unfinished {
				return store.ErrImporting
			}
			return err
		}
		if !travels(item.Key) {
			return nil
		}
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

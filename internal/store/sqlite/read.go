package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"

	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	selectItems = "SELECT pk, sk, v, rev, n, counts, exp, doc FROM items "
	selectOne   = selectItems + "WHERE pk = ? AND sk = ?"
	selectRange = selectItems + "WHERE pk = ? AND sk >= ? AND sk < ? ORDER BY sk "
	// pageSize is how many items Each holds at a time.
	pageSize = 100
)

// statements are prepared once, since that takes longer than running one.
type statements struct {
	get, forward, backward, page *sql.Stmt
	// These are the writer's.
	getForWrite, put, remove *sql.Stmt
}

func (t *Table) prepare(ctx context.Context) (err error) {
	on := func(db *sql.DB, query string) (statement *sql.Stmt) {
		if err == nil {
			statement, err = db.PrepareContext(ctx, query) //nolint:sqlclosecheck // It is closed with the table.
		}
		return statement
	}
	t.statements = statements{
		get: on(t.readers, selectOne),
		// The plus keeps SQLite from planning the query again for each limit.
		forward:     on(t.readers, selectRange+"LIMIT +?"),
		backward:    on(t.readers, selectRange+"DESC LIMIT +?"),
		page:        on(t.readers, selectItems+"WHERE (pk, sk) > (?, ?) ORDER BY pk, sk LIMIT +?"),
		getForWrite: on(t.writer, selectOne),
		put:         on(t.writer, "REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?)"),
		remove:      on(t.writer, "DELETE FROM items WHERE pk = ? AND sk = ?"),
	}
	return err
}

// Get implements [store.Table].
func (t *Table) Get(ctx context.Context, keys ...store.Key) ([]store.Item, error) {
	items := make([]store.Item, len(keys))
	err := t.atOneInstant(ctx, t.get, len(keys) > 1, func(get *sql.Stmt) (err error) {
		for i := 0; i < len(keys) && err == nil; i++ {
			items[i], err = t.item(ctx, get, keys[i])
		}
		return err
	})
	return items, err
}

// GetLagging implements [store.Table], and never lags.
func (t *Table) GetLagging(ctx context.Context, keys ...store.Key) ([]store.Item, error) {
	return t.Get(ctx, keys...)
}

// Query implements [store.Table].
func (t *Table) Query(ctx context.Context, selected store.Range) ([]store.Item, error) {
	statement, from, below := t.forward, selected.Prefix, selected.Prefix+"\xff"
	if selected.Backward {
		statement, below = t.backward, cmp.Or(selected.After, below)
	} else if selected.After != "" {
		from = selected.After + "\x00"
	}
	return t.items(ctx, statement, selected.Partition, from, below, cmp.Or(selected.Limit, -1))
}

// Each implements [store.Table]. It sees a file as it stood at one instant.
func (t *Table) Each(ctx context.Context, visit func(store.Item) error) error {
	// A scratch table has one connection, which visit may need.
	return t.atOneInstant(ctx, t.page, t.readers != t.writer, func(page *sql.Stmt) error {
		for last := (store.Key{}); ; {
			items, err := t.items(ctx, page, last.Partition, last.Sort, pageSize)
			for i := 0; i < len(items) && err == nil; i++ {
				last, err = items[i].Key, visit(items[i])
			}
			if err != nil || len(items) < pageSize {
				return err
			}
		}
	})
}

// atOneInstant gives read a statement that, if wanted, sees no write between its runs.
func (t *Table) atOneInstant(ctx context.Context, statement *sql.Stmt, wanted bool, read func(*sql.Stmt) error) error {
	if !wanted {
		return read(statement)
	}
	ctx = context.WithoutCancel(ctx)
	tx, err := t.readers.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return t.explain(err)
	}
	return cmp.Or(read(tx.StmtContext(ctx, statement)), t.explain(tx.Rollback()))
}

func (t *Table) item(ctx context.Context, get *sql.Stmt, key store.Key) (store.Item, error) {
	items, err := t.items(ctx, get, key.Partition, key.Sort)
	if len(items) == 0 {
		return store.Item{Key: key}, err
	}
	return items[0], err
}

func (t *Table) items(ctx context.Context, statement *sql.Stmt, arguments ...any) (items []store.Item, _ error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	// A query is over in microseconds, and one that is interrupted costs its connection.
	rows, err := statement.QueryContext(context.WithoutCancel(ctx), arguments...)
	if err != nil {
		return nil, t.explain(err)
	}
	defer rows.Close()
	for rows.Next() {
		var item store.Item
		var counts []byte
		err := rows.Scan(&item.Partition, &item.Sort, &item.Format, &item.Revision, &item.Count, &counts, &item.Expires, &item.Data)
		if err == nil && counts != nil {
			err = json.Unmarshal(counts, &item.Counts)
		}
		if err != nil {
			return nil, t.damaged(fmt.Sprintf("the item %.80q cannot be read", item.Key))
		}
		items = append(items, item)
	}
	return items, t.explain(rows.Err())
}

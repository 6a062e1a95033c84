package store

import "context"

// maxBatchBytes keeps a write under the 4 MB of a DynamoDB transaction.
const maxBatchBytes = 2 << 20

// Batch gathers changes that need not be made together into few writes.
type Batch struct {
	Table   Table
	changes []Change
	bytes   int
}

// Add may write the changes gathered so far.
func (b *Batch) Add(ctx context.Context, change Change) error {
	b.changes, b.bytes = append(b.changes, change), b.bytes+len(change.Data)
	if len(b.changes) < MaxChanges && b.bytes < maxBatchBytes {
		return nil
	}
	return b.Flush(ctx)
}

// Flush writes the rest.
func (b *Batch) Flush(ctx context.Context) error {
	changes := b.changes
	b.changes, b.bytes = nil, 0
	return b.Table.Write(ctx, changes...)
}

package bolt

// LimitSize stops the file from growing past a size, as a full disk would. 0 lifts the limit.
func (t *Table) LimitSize(bytes int) { t.db.MaxSize = bytes }

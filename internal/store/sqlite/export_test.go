package sqlite

import "fmt"

// LimitPages makes the file act as if its disk had room for only so many pages.
func (t *Table) LimitPages(pages int) error {
	_, err := t.writer.Exec(fmt.Sprint("PRAGMA max_page_count = ", pages))
	return err
}

package bolt

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// bbolt trusts its file. On opening one it follows every page in a goroutine of
// its own, where damage ends the process, and its own Check does the same. So
// the pages are first read here, as plain bytes.

// The layout of bbolt's file, version 2. A page is a header, then a list of
// elements, each of which says where its key starts and how long it is.
const (
	pageHeaderSize   = 16
	elementSize      = 16
	bucketHeaderSize = 16

	branchPage    = 0x01
	leafPage      = 0x02
	bucketElement = 0x01
)

var native = binary.NativeEndian

// fileCheck walks a file's pages. It panics on a length that leads off its
// page, which [survive] reports as damage too.
type fileCheck struct {
	file     io.ReaderAt
	pageSize int
	// visited has an entry for each page that the file says it has.
	visited []bool
}

// keyRange is the keys that a page may hold: from low, and below high unless that is nil.
type keyRange struct{ low, high []byte }

// leafCheck checks one element of a bucket.
type leafCheck func(key, value []byte, isBucket bool) error

// headers checks the file's first two pages, which take turns to record the
// latest commit. bbolt would pass over a bad one, and lose that commit unseen.
func (c fileCheck) headers() error {
	const summedSize = 56
	header := make([]byte, summedSize+8)
	for page := range 2 {
		if _, err := c.file.ReadAt(header, int64(page*c.pageSize+pageHeaderSize)); err != nil {
			return err
		}
		sum := fnv.New64a()
		sum.Write(header[:summedSize])
		if sum.Sum64() != native.Uint64(header[summedSize:]) {
			return errors.New("one of its two headers has been overwritten")
		}
	}
	return nil
}

// root checks the page that lists the buckets, and all that they hold.
func (c fileCheck) root(id uint64) error {
	buckets := 0
	err := c.page(id, keyRange{}, func(name, value []byte, isBucket bool) error {
		switch {
		case isBucket && bytes.Equal(name, itemsBucket):
			buckets++
			return c.bucket(value, checkItem)
		case isBucket && bytes.Equal(name, expiryBucket):
			buckets++
			return c.bucket(value, checkExpiry)
		case isBucket && bytes.Equal(name, probeBucket):
			// A process that ended in the middle of [Table.Health] left it.
			return c.bucket(value, func(_, _ []byte, _ bool) error { return nil })
		}
		return errors.New("it holds something other than a table")
	})
	if err == nil && buckets != 2 {
		return errors.New("its table is missing")
	}
	return err
}

func (c fileCheck) bucket(value []byte, check leafCheck) error {
	if id := native.Uint64(value); id != 0 {
		return c.page(id, keyRange{}, check)
	}
	// A small bucket's one page is kept in the value.
	return c.elements(value[bucketHeaderSize:], keyRange{}, check)
}

func (c fileCheck) page(id uint64, keys keyRange, check leafCheck) error {
	page := make([]byte, c.pageSize)
	if _, err := c.file.ReadAt(page, int64(id)*int64(c.pageSize)); err != nil {
		return fmt.Errorf("page %d cannot be read: %w", id, err)
	}
	if native.Uint64(page) != id {
		return fmt.Errorf("page %d has been overwritten", id)
	}
	overflow := uint64(native.Uint32(page[12:]))
	for part := id; part <= id+overflow; part++ {
		if c.visited[part] {
			return fmt.Errorf("page %d is used twice", part)
		}
		c.visited[part] = true
	}
	page = append(page, make([]byte, int(overflow)*c.pageSize)...)
	if _, err := c.file.ReadAt(page[c.pageSize:], int64(id+1)*int64(c.pageSize)); err != nil {
		return fmt.Errorf("page %d cannot be read: %w", id, err)
	}
	return c.elements(page[:len(page):len(page)], keys, check)
}

func (c fileCheck) elements(page []byte, keys keyRange, check leafCheck) error {
	kind, count := native.Uint16(page[8:]), int(native.Uint16(page[10:]))
	if kind != leafPage && (kind != branchPage || count == 0) {
		return errors.New("a page is of no known kind")
	}
	// Going from the last element to the first gives each the key that follows it.
	for i := count - 1; i >= 0; i-- {
		element := page[pageHeaderSize+i*elementSize:]
		place := element
		if kind == leafPage {
			place = element[4:]
		}
		offset, keySize := int(native.Uint32(place)), int(native.Uint32(place[4:]))
		key := element[offset:][:keySize]
		// The first key comes straight after the list, so it tells the list's true length.
		if i == 0 && offset != count*elementSize {
			return errors.New("a page has lost some of its items")
		}
		if keySize == 0 || bytes.Compare(key, keys.low) < 0 || keys.high != nil && bytes.Compare(key, keys.high) >= 0 {
			return errors.New("its keys are out of order")
		}
		var err error
		if kind == leafPage {
			err = check(key, element[offset+keySize:][:native.Uint32(element[12:])], native.Uint32(element)&bucketElement != 0)
		} else {
			err = c.page(native.Uint64(element[8:]), keyRange{key, keys.high}, check)
		}
		if err != nil {
			return err
		}
		keys.high = key
	}
	return nil
}

func checkItem(key, value []byte, isBucket bool) error {
	item, err := decodeItem(decodeKey(key), value)
	isDocument := item.Revision != "" && item.Format <= store.Format
	if err != nil || isBucket || isDocument && !json.Valid(item.Data) {
		return badItem(item.Key)
	}
	return nil
}

func checkExpiry(key, _ []byte, isBucket bool) error {
	if isBucket || len(key) <= expirySize {
		return errors.New("its list of expiring items cannot be read")
	}
	return nil
}

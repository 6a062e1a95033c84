package bolt

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// A key is the partition, a zero byte and the sort key. A value is the format,
// count, expiry and the revision's length as varints, then the revision and the data.
// An item with no revision has its set of counters there, as pairs of varints.

func encodeKey(key store.Key) []byte {
	encoded := make([]byte, 0, len(key.Partition)+1+len(key.Sort))
	return append(append(append(encoded, key.Partition...), 0), key.Sort...)
}

func decodeKey(encoded []byte) store.Key {
	partition, sort, _ := bytes.Cut(encoded, []byte{0})
	return store.Key{Partition: string(partition), Sort: string(sort)}
}

func encodeItem(item store.Item) []byte {
	value := make([]byte, 0, 16+len(item.Revision)+len(item.Data))
	for _, number := range [...]int64{int64(item.Format), item.Count, item.Expires, int64(len(item.Revision))} {
		value = binary.AppendVarint(value, number)
	}
	for counter, count := range item.Counts {
		value = binary.AppendVarint(binary.AppendVarint(value, int64(counter)), count)
	}
	return append(append(value, item.Revision...), item.Data...)
}

var errBadItem = errors.New("an item cannot be read")

func badItem(key store.Key) error { return fmt.Errorf("%w: %.80q", errBadItem, key) }

// decodeItem copies what it needs, since value dies with its transaction.
func decodeItem(key store.Key, value []byte) (store.Item, error) {
	item := store.Item{Key: key}
	if value == nil {
		return item, nil
	}
	var numbers [4]int64
	for i := range numbers {
		number, size := binary.Varint(value)
		if size <= 0 {
			return item, badItem(key)
		}
		numbers[i], value = number, value[size:]
	}
	revisionSize := numbers[3]
	if numbers[0] < 1 || revisionSize < 0 || revisionSize > int64(len(value)) {
		return item, badItem(key)
	}
	item.Format, item.Count, item.Expires = int(numbers[0]), numbers[1], numbers[2]
	if revisionSize == 0 && len(value) > 0 && item.CheckFormat() == nil {
		return decodeCounts(item, value)
	}
	item.Revision = string(value[:revisionSize])
	item.Data = append([]byte(nil), value[revisionSize:]...)
	return item, nil
}

func decodeCounts(item store.Item, value []byte) (store.Item, error) {
	item.Counts = make(map[int]int64, len(value)/3)
	for len(value) > 0 {
		counter, counterSize := binary.Varint(value)
		count, countSize := binary.Varint(value[max(counterSize, 0):])
		if counterSize <= 0 || countSize <= 0 {
			return item, badItem(item.Key)
		}
		item.Counts[int(counter)], value = count, value[counterSize+countSize:]
	}
	return item, nil
}

const expirySize = 8

func expiryKey(item store.Item) []byte {
	return append(binary.BigEndian.AppendUint64(nil, uint64(item.Expires)), encodeKey(item.Key)...)
}

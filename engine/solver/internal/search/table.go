package search

import "math/bits"

const (
	minSlots = 256
	// Below smallSlots a table grows fourfold: moving keys costs more than the room.
	smallSlots = 1 << 16
)

// table is a flat hash table from keys other than 0 to indexes. It grows with
// need, and keeps its memory when it is emptied.
type table struct {
	slots []slot
	// spare is the memory that slots had before it last grew.
	spare []slot
	used  int
	shift uint8
}

type slot struct {
	key   uint64
	value int32
}

// reset empties the table. It starts small again, so that an easy search after
// a hard one has little to clear and stays in the processor's cache.
func (t *table) reset() {
	t.used = 0
	t.resize(minSlots)
}

// resize moves to an empty set of slots, and returns the old ones.
func (t *table) resize(size int) (old []slot) {
	if cap(t.spare) < size {
		t.spare = make([]slot, size)
	} else {
		clear(t.spare[:size])
	}
	t.slots, t.spare = t.spare[:size], t.slots
	t.shift = uint8(bits.LeadingZeros64(uint64(size - 1)))
	return t.spare
}

// at returns the key's value, which is 0 for a new key. The pointer is good
// until the next call.
func (t *table) at(key uint64) *int32 {
	slot := t.find(key)
	if slot.key == 0 {
		t.used++
		if 2*t.used > len(t.slots) {
			t.grow()
			slot = t.find(key)
		}
		slot.key = key
	}
	return &slot.value
}

// find returns the key's slot, or else an empty one, whose value is 0.
func (t *table) find(key uint64) *slot {
	for i := int(key * 0x9e3779b97f4a7c15 >> (t.shift & 63)); ; i = (i + 1) & (len(t.slots) - 1) {
		if slot := &t.slots[i]; slot.key == key || slot.key == 0 {
			return slot
		}
	}
}

func (t *table) grow() {
	size := 2 * len(t.slots)
	if size < smallSlots {
		size *= 2
	}
	for _, old := range t.resize(size) {
		if old.key != 0 {
			*t.find(old.key) = old
		}
	}
}

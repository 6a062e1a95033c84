package calendar

import (
	"sync/atomic"
	"time"
)

// Stamps makes one process's instants distinct, so that what happens in one tick of a coarse clock keeps its order.
type Stamps struct{ last atomic.Int64 }

// Next returns now in UTC, or a microsecond past the last stamp if that is no earlier.
func (s *Stamps) Next(now time.Time) time.Time {
	const coarsestTick = 20_000 // microseconds
	for {
		last, stamp := s.last.Load(), now.UnixMicro()
		if stamp <= last && last-stamp < coarsestTick {
			stamp = last + 1
		}
		if s.last.CompareAndSwap(last, stamp) {
			return time.UnixMicro(stamp).UTC()
		}
	}
}

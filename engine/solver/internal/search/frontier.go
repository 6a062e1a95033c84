package search

// node is a position of the real game, just after a removal or a reset.
type node struct {
	piles
	plan   planID
	parent nodeID
	// next links the nodes of a bucket while this one waits, and afterwards the
	// expanded nodes that have the same cards.
	next nodeID
	// resets counts those still allowed; it is always 1 with unlimited passes.
	resets uint8
	won    bool
}

// nodeID names a node in a frontier; 0 is none.
type nodeID = int32

const pageSize = 1 << 10

// frontier holds a search's nodes, and hands them out lowest priority first and
// newest first within that. Nodes lie in pages, so that growing copies nothing
// and leaves no garbage: a browser never gets WebAssembly memory back.
type frontier struct {
	pages []*[pageSize]node
	size  nodeID
	// free links the nodes that were dropped.
	free    nodeID
	buckets []nodeID
	lowest  int
}

func (f *frontier) reset() { *f = frontier{pages: f.pages, size: 1, buckets: f.buckets[:0]} }

func (f *frontier) node(id nodeID) *node { return &f.pages[uint32(id)/pageSize][uint32(id)%pageSize] }

// push queues a node for the caller to fill in, all but its link.
func (f *frontier) push(priority int) *node {
	id := f.free
	if id != 0 {
		f.free = f.node(id).next
	} else {
		id = f.size
		f.size++
		if int(id)/pageSize == len(f.pages) {
			f.pages = append(f.pages, new([pageSize]node))
		}
	}
	for priority >= len(f.buckets) {
		f.buckets = append(f.buckets, 0)
	}
	n := f.node(id)
	n.next, f.buckets[priority] = f.buckets[priority], id
	f.lowest = min(f.lowest, priority)
	return n
}

// pop returns the next node, or 0 when none waits.
func (f *frontier) pop() nodeID {
	for ; f.lowest < len(f.buckets); f.lowest++ {
		if id := f.buckets[f.lowest]; id != 0 {
			f.buckets[f.lowest] = f.node(id).next
			return id
		}
	}
	return 0
}

// drop frees a node that has just been popped.
func (f *frontier) drop(id nodeID) { f.node(id).next, f.free = f.free, id }

package limit

import (
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"sync"
	"time"
)

const (
	// heapBytes has the collector work harder before garbage takes the process past 256 MB.
	heapBytes = 160 << 20
	// MaxConnections is more than the API's gates can hold, so that some are always free to be answered.
	MaxConnections = 1024
	// grace is how long a connection is safe from being closed to make room.
	grace = time.Second
)

// NewServer returns a server whose memory does not grow with the number of its
// clients, and that slow ones cannot fill. It sets the process's memory limit,
// unless GOMEMLIMIT has.
func NewServer(handler http.Handler) *http.Server {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(heapBytes)
	}
	open := &connections{all: map[net.Conn]activity{}}
	return &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if open.count() > MaxConnections*7/8 {
				w.Header().Set("Connection", "close")
			}
			handler.ServeHTTP(w, r)
		}),
		ConnState:         open.note,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      60 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    16 << 10,
	}
}

type connections struct {
	mutex sync.Mutex
	all   map[net.Conn]activity
}

type activity struct {
	inRequest bool
	since     time.Time
}

func (c *connections) count() int {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return len(c.all)
}

// note is called for a new connection by the loop that accepts them, so while it
// waits for room the others stay in the system's queue, and cost nothing here.
func (c *connections) note(conn net.Conn, state http.ConnState) {
	for state == http.StateNew && !c.makeRoom() {
		time.Sleep(10 * time.Millisecond)
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if state == http.StateClosed || state == http.StateHijacked {
		delete(c.all, conn)
	} else if _, isOpen := c.all[conn]; isOpen || state == http.StateNew {
		c.all[conn] = activity{state == http.StateActive, time.Now()}
	}
}

// makeRoom closes, if it must, the connection that has gone longest without a
// request, or else that of the oldest request. Under a flood, those are the stalled ones.
func (c *connections) makeRoom() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.all) < MaxConnections {
		return true
	}
	var stalled net.Conn
	var worst activity
	for conn, a := range c.all {
		isWorse := stalled == nil || worst.inRequest && !a.inRequest || worst.inRequest == a.inRequest && a.since.Before(worst.since)
		if isWorse && time.Since(a.since) >= grace {
			stalled, worst = conn, a
		}
	}
	if stalled != nil {
		delete(c.all, stalled)
		_ = stalled.Close() // Its client may have gone already.
	}
	return stalled != nil
}

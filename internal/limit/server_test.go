package limit_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pyramid-daily/pyramid/internal/limit"
)

// pipes is a listener whose connections are in memory, so that synctest's clock can run it.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (p pipes) Close() error { close(p); return nil }
func (pipes) Addr() net.Addr { return &net.UnixAddr{} }

func (p pipes) send(request string) net.Conn {
	client, server := net.Pipe()
	p <- server
	fmt.Fprint(client, request)
	return client
}

func TestStalledClientsMakeRoomForOthers(t *testing.T) {
	const whole = "GET / HTTP/1.1\r\nHost: a\r\n\r\n"
	for name, stalling := range map[string]string{
		"half a header": "GET / HT",
		"half a body":   "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n1",
		"never reading": whole,
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				listener := make(pipes)
				server := limit.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(io.Discard, r.Body) }))
				// Without these, only making room can end a connection.
				server.ReadHeaderTimeout, server.ReadTimeout, server.WriteTimeout = 0, 0, 0
				go func() { _ = server.Serve(listener) }()
				defer server.Close()
				var stalled []net.Conn
				for range limit.MaxConnections + 10 {
					stalled = append(stalled, listener.send(stalling))
				}
				reply, err := http.ReadResponse(bufio.NewReader(listener.send(whole)), nil)
				if err != nil || reply.Body.Close() != nil || reply.StatusCode != http.StatusOK || !reply.Close {
					t.Fatal(reply, err)
				}
				closed := 0
				for _, conn := range stalled {
					// On a pipe this fails once the other end is closed.
					if conn.SetDeadline(time.Time{}) != nil {
						closed++
					}
				}
				if closed != 11 {
					t.Errorf("%d connections were closed, want 11", closed)
				}
			})
		})
	}
}

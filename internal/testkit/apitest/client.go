// Package apitest calls the API as its users do, for tests. Every reply is also
// checked against the OpenAPI description.
package apitest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/api"
)

// Client calls an API. Its methods that change a setting return a copy.
type Client struct {
	// ID and Token are set for a client that is a player.
	ID, Token string

	t       testing.TB
	handler http.Handler
	header  http.Header
	address string
}

// New returns a client with no token.
func New(t testing.TB, handler http.Handler) Client {
	return Client{t: t, handler: handler, header: http.Header{}, address: "192.0.2.1:4000"}
}

// At returns a client for a running server.
func At(t testing.TB, baseURL string) Client {
	t.Helper()
	target, err := url.Parse(baseURL)
	if err != nil {
		t.Fatal(err)
	}
	return New(t, &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) }})
}

// Via returns the same player, calling another handler.
func (c Client) Via(other Client) Client {
	c.handler = other.handler
	return c
}

// With adds a header.
func (c Client) With(name, value string) Client {
	c.header = maps.Clone(c.header)
	c.header.Set(name, value)
	return c
}

// From sets the HOST:PORT that the handler is told the connection came from.
func (c Client) From(address string) Client {
	c.address = address
	return c
}

// As takes the id and token in a reply.
func (c Client) As(credentials Reply) Client {
	c.ID, c.Token = credentials.Text("id"), credentials.Text("token")
	return c
}

// NewPlayer makes a player.
func (c Client) NewPlayer(name string) Client {
	c.t.Helper()
	return c.As(c.Post("/players", Object{"name": name}).Want(http.StatusCreated))
}

// Object is a JSON object.
type Object = map[string]any

// Get calls a path under the API's prefix.
func (c Client) Get(path string) Reply { c.t.Helper(); return c.Do(http.MethodGet, path, nil) }

// Post calls a path under the API's prefix.
func (c Client) Post(path string, body any) Reply {
	c.t.Helper()
	return c.Do(http.MethodPost, path, body)
}

// Delete calls a path under the API's prefix.
func (c Client) Delete(path string) Reply { c.t.Helper(); return c.Do(http.MethodDelete, path, nil) }

// Do sends a string body as it is, and any other but nil as JSON.
func (c Client) Do(method, path string, body any) Reply {
	c.t.Helper()
	text, isText := body.(string)
	if !isText && body != nil {
		encoded, err := json.Marshal(body)
		if err != nil {
			c.t.Fatal(err)
		}
		text = string(encoded)
	}
	request := httptest.NewRequestWithContext(c.t.Context(), method, api.Prefix+path, strings.NewReader(text))
	request.Header, request.RemoteAddr = c.header.Clone(), c.address
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	recorder := httptest.NewRecorder()
	c.handler.ServeHTTP(recorder, request)
	reply := Reply{Status: recorder.Code, Header: recorder.Header(), Body: recorder.Body.Bytes(), t: c.t, call: method + " " + path}
	if err := checkAgainstOpenAPI(request, reply); err != nil {
		c.t.Errorf("%s: the reply breaks the OpenAPI description: %v\n%.2000s", reply.call, err, reply.Body)
	}
	return reply
}

// Reply is what the API answered.
type Reply struct {
	Status int
	Header http.Header
	Body   []byte

	t    testing.TB
	call string
}

// Want stops the test unless the reply has the status, and each field the text
// that follows its path: Want(200, "player.name", "Ibis", "rank", "1").
func (r Reply) Want(status int, pathsAndTexts ...string) Reply {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("%s: status %d, want %d: %.2000s", r.call, r.Status, status, r.Body)
	}
	for i := 0; i < len(pathsAndTexts); i += 2 {
		if path, want := pathsAndTexts[i], pathsAndTexts[i+1]; r.Text(path) != want {
			r.t.Fatalf("%s: %s is %q, want %q: %.2000s", r.call, path, r.Text(path), want, r.Body)
		}
	}
	return r
}

// Refused stops the test unless the reply is a problem with the status and code.
func (r Reply) Refused(status int, code string) Reply {
	r.t.Helper()
	return r.Want(status, "code", code)
}

// Absent is the Text of a field that is not there.
const Absent = "(absent)"

// Text returns the field at a path like "entries.0.rank". A * stands for every
// element of an array, joined by spaces, and a # for their number.
func (r Reply) Text(path string) string {
	decoder := json.NewDecoder(bytes.NewReader(r.Body))
	decoder.UseNumber()
	var body any
	if decoder.Decode(&body) != nil {
		return Absent
	}
	return textAt(body, strings.Split(path, "."))
}

func textAt(value any, path []string) string {
	if len(path) == 0 {
		return fmt.Sprint(value)
	}
	if object, ok := value.(Object); ok && object[path[0]] != nil {
		return textAt(object[path[0]], path[1:])
	}
	array, isArray := value.([]any)
	switch index, err := strconv.Atoi(path[0]); {
	case isArray && path[0] == "#":
		return strconv.Itoa(len(array))
	case isArray && path[0] == "*":
		texts := make([]string, len(array))
		for i, element := range array {
			texts[i] = textAt(element, path[1:])
		}
		return strings.Join(texts, " ")
	case err == nil && index < len(array):
		return textAt(array[index], path[1:])
	}
	return Absent
}

package storetest

import (
	"bytes"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"
)

// Call is one request to DynamoDB and its reply, as JSON.
type Call struct {
	// Operation is the API's name for it, such as "Query".
	Operation      string
	Request, Reply []byte
	Status         int
}

// Recorder stands between the SDK and a DynamoDB server, and notes every call.
type Recorder struct {
	// URL is the endpoint to give the SDK.
	URL string

	mutex sync.Mutex
	calls []Call
}

// Forward returns a handler that passes calls on to an endpoint.
func Forward(t testing.TB, endpoint string) http.Handler {
	t.Helper()
	target, err := url.Parse(endpoint)
	if err != nil {
		t.Fatal(err)
	}
	return &httputil.ReverseProxy{
		Rewrite:   func(r *httputil.ProxyRequest) { r.SetURL(target) },
		Transport: &http.Transport{MaxIdleConnsPerHost: 128, DisableCompression: true},
	}
}

// OperationOf names the DynamoDB operation that a request is for.
func OperationOf(r *http.Request) string {
	_, operation, _ := strings.Cut(r.Header.Get("X-Amz-Target"), ".")
	return operation
}

// Record starts a Recorder in front of an endpoint.
func Record(t testing.TB, endpoint string) *Recorder {
	t.Helper()
	recorder, forward := new(Recorder), Forward(t, endpoint)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, err := io.ReadAll(r.Body)
		if err != nil {
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(request))
		reply := httptest.NewRecorder()
		forward.ServeHTTP(reply, r)
		recorder.mutex.Lock()
		recorder.calls = append(recorder.calls, Call{OperationOf(r), request, reply.Body.Bytes(), reply.Code})
		recorder.mutex.Unlock()
		maps.Copy(w.Header(), reply.Header())
		w.WriteHeader(reply.Code)
		_, _ = w.Write(reply.Body.Bytes())
	}))
	t.Cleanup(proxy.Close)
	recorder.URL = proxy.URL
	return recorder
}

// Take returns the calls since the last Take.
func (r *Recorder) Take() []Call {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	calls := r.calls
	r.calls = nil
	return calls
}

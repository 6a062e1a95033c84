package api_test

import (
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// FuzzCursor sends any text as a cursor, both as it is and wrapped as a real one.
func FuzzCursor(f *testing.F) {
	for _, seed := range []string{"", "x", "\x00", today, "checkpoints/", "checkpoints/" + today, "checkpoints/free", "90028#1798189200000000#0000000000000000"} {
		f.Add(seed)
	}
	s := apitest.NewServer(f, storetest.Local(f))
	ibis := s.NewPlayer("Ibis")
	ibis.Post(resultsPath, givingUp).Want(201)
	f.Fuzz(func(t *testing.T, text string) {
		for list, path := range map[string]string{today: boardPath, "results": "/me/results", "export": "/me/export"} {
			for _, cursor := range []string{text, base64.RawURLEncoding.EncodeToString([]byte(list + " " + text))} {
				request, reply := httptest.NewRequest(http.MethodGet, api.Prefix+path+"?cursor="+url.QueryEscape(cursor), nil), httptest.NewRecorder()
				request.Header.Set("Authorization", "Bearer "+ibis.Token)
				if s.Handler.ServeHTTP(reply, request); reply.Code != 200 && reply.Code != 400 {
					t.Errorf("%s with %q: %d %s", path, cursor, reply.Code, reply.Body)
				}
			}
		}
	})
}

package api

import (
	_ "embed"
	"sync"
	"time"

	"github.com/goccy/go-yaml"

	"github.com/pyramid-daily/pyramid/internal/problem"
)

//go:embed openapi.yaml
var openAPIYAML []byte

var openAPIJSON = sync.OnceValues(func() ([]byte, error) { return yaml.YAMLToJSON(openAPIYAML) })

func (s *server) openAPI(*request) (reply, error) {
	description, err := openAPIJSON()
	answer := ok(description)
	answer.cache = "public, max-age=0, s-maxage=300"
	return answer, err
}

func (s *server) health(r *request) (reply, error) {
	if err := s.Health(r.ctx); err != nil {
		// The cause can name the server's files, so it goes only to the log.
		s.Log.ErrorContext(r.ctx, "the table cannot be written", "error", err.Error())
		return reply{}, problem.New(problem.Unavailable, "the server cannot store anything: its disk may be full, and its log has the cause")
	}
	return ok(struct {
		Status string    `json:"status"`
		Time   time.Time `json:"time"`
	}{"ok", s.Calendar.Now().UTC().Truncate(time.Millisecond)}), nil
}

package verify

import (
	"bytes"
	"encoding/json"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/strictjson"
)

// DecodeJSON reads a JSON object into a struct.
func DecodeJSON(text []byte, into any) error {
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return problem.New(problem.BadRequest, "expected a JSON object")
	}
	return strictjson.Explain(json.Unmarshal(text, into))
}

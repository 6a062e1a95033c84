package api

import (
	"log/slog"
	"net/http"
)

// Unavailable stands in for an API that could not be made. It logs the cause, and tells the client only to try again.
func Unavailable(log *slog.Logger, cause error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		req := &request{Request: r, header: w.Header()}
		allowAnyOrigin(req)
		answer, _ := reply{}.refused(req, cause)
		answer.send(w, answer.encode())
		if r.Context().Err() == nil {
			log.ErrorContext(r.Context(), "request", "status", answer.status, "error", cause.Error())
		}
	})
}

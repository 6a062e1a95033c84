package apitest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/pyramid-daily/pyramid/internal/api"
)

// Description loads the OpenAPI description that the API serves.
func Description() (*openapi3.T, error) {
	recorder := httptest.NewRecorder()
	api.New(api.Config{Log: Quiet}, api.Verify).ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, api.Prefix+"/openapi.json", nil))
	return openapi3.NewLoader().LoadFromData(recorder.Body.Bytes())
}

var description = sync.OnceValues(Description)

var routeFinder = sync.OnceValue(func() *http.ServeMux {
	mux := http.NewServeMux()
	for _, route := range api.Routes() {
		mux.Handle(route.Method+" "+api.Prefix+route.Path, http.NotFoundHandler())
	}
	return mux
})

// RouteOf returns the route that a request is for.
func RouteOf(request *http.Request) (api.Route, bool) {
	_, pattern := routeFinder().Handler(request)
	for _, route := range api.Routes() {
		if pattern == request.Method+" "+api.Prefix+route.Path && route.Method == request.Method {
			return route, true
		}
	}
	return api.Route{}, false
}

func checkAgainstOpenAPI(request *http.Request, reply Reply) error {
	doc, err := description()
	if err != nil {
		return err
	}
	response := doc.Components.Responses["Problem"]
	if route, found := RouteOf(request); found && reply.Status < http.StatusBadRequest {
		path := doc.Paths.Value(route.Path)
		if path == nil || path.GetOperation(route.Method) == nil {
			return errors.New("the route is not described: add it to internal/api/openapi.yaml")
		}
		response = path.GetOperation(route.Method).Responses.Status(reply.Status)
		if response == nil {
			return fmt.Errorf("status %d is not described", reply.Status)
		}
	} else if request.Method == http.MethodOptions || request.Method == http.MethodHead {
		return nil
	}
	return checkResponse(response.Value, reply)
}

func checkResponse(response *openapi3.Response, reply Reply) error {
	for name, header := range response.Headers {
		if header.Value.Required && reply.Header.Get(name) == "" {
			return fmt.Errorf("no %s header", name)
		}
	}
	if len(response.Content) == 0 && len(reply.Body) == 0 {
		return nil
	}
	contentType, _, _ := strings.Cut(reply.Header.Get("Content-Type"), ";")
	media := response.Content[contentType]
	if media == nil {
		return fmt.Errorf("the content type %q is not described", contentType)
	}
	var body any = string(reply.Body)
	if strings.HasSuffix(contentType, "/json") || strings.HasSuffix(contentType, "+json") {
		if err := json.Unmarshal(reply.Body, &body); err != nil {
			return err
		}
	}
	if err := media.Schema.Value.VisitJSON(body, openapi3.EnableFormatValidation()); err != nil {
		return err
	}
	return checkAllDescribed(media.Schema.Value, body)
}

// checkAllDescribed finds fields that the description leaves out. The published
// schemas stay open, so that clients survive new fields.
func checkAllDescribed(schema *openapi3.Schema, value any) error {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			if err := checkAllDescribed(schema.Items.Value, element); err != nil {
				return err
			}
		}
	case Object:
		for name, field := range value {
			property := schema.Properties[name]
			if property == nil && len(schema.Properties) > 0 {
				return fmt.Errorf("the field %q is not described", name)
			}
			if property != nil {
				if err := checkAllDescribed(property.Value, field); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

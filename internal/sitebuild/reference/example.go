package reference

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"
)

// example is a request for a route, as the parts of a curl command.
type example struct {
	Method, Path, Body string
	Headers            []string
	// Blanks are the shell variables that the reader must set, with what each stands for.
	Blanks []string
	// CanRun is set if the page may send it: it stores nothing, and needs nothing of the reader's.
	CanRun bool
}

var capital = regexp.MustCompile(`[A-Z]`)

func (d description) example(r route) (e example, err error) {
	e = example{Method: r.Method, Path: d.Servers[0].URL + r.Path}
	blank := func(name, meaning string) string {
		variable := "$" + strings.ToUpper(capital.ReplaceAllString(name, "_$0"))
		e.Blanks = append(e.Blanks, "`"+variable+"` to "+meaning)
		return variable
	}
	if r.NeedsToken() {
		e.Headers = append(e.Headers, "Authorization: Bearer "+blank("token", "your token"))
	}
	for _, p := range r.Parameters {
		switch {
		case p.In == "path" && p.Example != nil:
			e.Path = strings.Replace(e.Path, "{"+p.Name+"}", fmt.Sprint(p.Example), 1)
		case p.In == "path":
			e.Path = strings.Replace(e.Path, "{"+p.Name+"}", blank(p.Name, "the path’s `"+p.Name+"`"), 1)
		case p.Name == "If-None-Match":
			e.Headers = append(e.Headers, "If-None-Match: *")
		}
	}
	if strings.HasSuffix(e.Path, "/solution") {
		// Today's is still hidden.
		e.Path = strings.NewReplacer("/today/", "/1/", "-today/", "-1/").Replace(e.Path)
	}
	if r.Body != nil {
		e.Headers = append(e.Headers, "Content-Type: application/json")
		e.Body, err = d.exampleBody(*r.Body)
	}
	e.CanRun = e.Blanks == nil && (r.Method == http.MethodGet || strings.HasPrefix(r.Path, "/verify")) && r.Path != "/openapi.json"
	return e, err
}

// exampleBody is the description's own example, or else the required fields with a blank for each.
func (d description) exampleBody(body message) (string, error) {
	sample := body.Content["application/json"].Example
	if sample == nil {
		blanks := map[string]string{}
		for _, name := range d.flat(body.JSON()).Required {
			blanks[name] = "<" + name + ">"
		}
		sample = blanks
	}
	text, err := yaml.MarshalWithOptions(sample, yaml.JSON())
	return strings.TrimSpace(string(text)), err
}

// NeedsToken is false where a token is only one of the choices, beside none.
func (r route) NeedsToken() bool {
	for _, choice := range r.Security {
		if len(choice) == 0 {
			return false
		}
	}
	return len(r.Security) > 0
}

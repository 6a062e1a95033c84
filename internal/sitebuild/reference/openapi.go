package reference

import (
	"path"
	"slices"

	"github.com/goccy/go-yaml"
)

// description is the part of OpenAPI 3.1 that the API's description uses.
type description struct {
	Info    struct{ Description string }
	Servers []struct{ URL string }
	Tags    []struct{ Name, Description string }
	Paths   ordered[pathItem]

	Components struct {
		Parameters map[string]parameter
		Responses  map[string]message
		Schemas    ordered[schema]
	}
}

type pathItem struct {
	Parameters                    []parameter
	Get, Post, Put, Patch, Delete *route
}

type route struct {
	Method, Path         string `yaml:"-"`
	ID                   string `yaml:"operationId"`
	Tags                 []string
	Summary, Description string
	Security             []map[string]any
	Parameters           []parameter
	Body                 *message `yaml:"requestBody"`
	Responses            ordered[message]
}

type parameter struct {
	Ref                   string `yaml:"$ref"`
	Name, In, Description string
	Required              bool
	Schema                schema
	Example               any
}

// message is a request's body, or a reply.
type message struct {
	Ref         string `yaml:"$ref"`
	Description string
	Headers     map[string]any
	Content     map[string]struct {
		Schema  schema
		Example any
	}
}

type schema struct {
	Ref                       string `yaml:"$ref"`
	Type, Format, Description string
	Enum, Required            []string
	Meanings                  map[string]string `yaml:"x-meanings"`
	Default                   any
	Minimum, Maximum          *int
	MinItems                  *int `yaml:"minItems"`
	MaxItems                  *int `yaml:"maxItems"`
	Items                     *schema
	Properties                ordered[schema]
	OneOf                     []schema `yaml:"oneOf"`
	AllOf                     []schema `yaml:"allOf"`
}

// ordered is a mapping in the order in which it was written.
type ordered[T any] []named[T]

type named[T any] struct {
	Name  string
	Value T
}

func (o *ordered[T]) UnmarshalYAML(decode func(any) error) error {
	var keys yaml.MapSlice
	var values map[string]T
	if err := decode(&keys); err != nil {
		return err
	}
	err := decode(&values)
	for _, item := range keys {
		name, _ := item.Key.(string)
		*o = append(*o, named[T]{name, values[name]})
	}
	return err
}

func (o ordered[T]) get(name string) (value T) {
	if i := slices.IndexFunc(o, func(each named[T]) bool { return each.Name == name }); i >= 0 {
		value = o[i].Value
	}
	return value
}

// Routes gives the routes that have a tag, with their references followed.
func (d description) Routes(tag string) (routes []route) {
	for _, each := range d.Paths {
		item := each.Value
		methods := ordered[*route]{{"GET", item.Get}, {"POST", item.Post}, {"PUT", item.Put}, {"PATCH", item.Patch}, {"DELETE", item.Delete}}
		for _, method := range methods {
			if method.Value == nil || !slices.Contains(method.Value.Tags, tag) {
				continue
			}
			r := *method.Value
			r.Method, r.Path, r.Parameters = method.Name, each.Name, slices.Concat(item.Parameters, r.Parameters)
			for i, p := range r.Parameters {
				if p.Ref != "" {
					r.Parameters[i] = d.Components.Parameters[path.Base(p.Ref)]
				}
			}
			routes = append(routes, r)
		}
	}
	return routes
}

func (d description) reply(m message) message {
	if m.Ref != "" {
		return d.Components.Responses[path.Base(m.Ref)]
	}
	return m
}

// flat follows a reference, and makes one object of an allOf.
func (d description) flat(s schema) schema {
	if s.Ref != "" {
		s = d.Components.Schemas.get(path.Base(s.Ref))
	}
	for _, part := range s.AllOf {
		part = d.flat(part)
		s.Properties, s.Required = slices.Concat(s.Properties, part.Properties), slices.Concat(s.Required, part.Required)
	}
	return s
}

// JSON is the schema of the message's JSON form, which is blank if it has none.
func (m message) JSON() schema { return m.Content["application/json"].Schema }

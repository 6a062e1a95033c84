// Package reference makes the page that describes the API, from its OpenAPI file.
package reference

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/pyramid-daily/pyramid/internal/problem"
)

// Fill runs the actions in a page that stand between [[ and ]]. Those in braces are
// left for the operator's configuration.
func Fill(page, openAPI []byte) ([]byte, error) {
	var d description
	if err := yaml.UnmarshalWithOptions(openAPI, &d, yaml.UseOrderedMap()); err != nil {
		return nil, err
	}
	parsed, err := template.New("").Delims("[[", "]]").Funcs(template.FuncMap{
		"anchor": func(title string) string { return strings.ReplaceAll(strings.ToLower(title), " ", "-") },
		"base":   path.Base, "inline": inline, "paragraphs": paragraphs, "limits": limits,
		"reply": d.reply, "flat": d.flat, "fields": d.fields, "parameter": d.parameter, "example": d.example,
	}).Parse(string(page))
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	err = parsed.Execute(&filled, d)
	return filled.Bytes(), err
}

// field is a line in a list of fields or parameters.
type field struct {
	Name, Place, Need, Notes string
	Schema                   schema
	Fields                   []field
}

// fields lists an object's. need is the word for one that is never left out.
func (d description) fields(need string, object schema) (list []field) {
	object = d.flat(object)
	for _, property := range object.Properties {
		line := d.field(property.Name, "", property.Value)
		if slices.Contains(object.Required, property.Name) {
			line.Need = need
		}
		list = append(list, line)
	}
	return list
}

func (d description) parameter(p parameter) field {
	line := d.field(p.Name, p.Description, p.Schema)
	if line.Place = p.In; p.Required {
		line.Need = "required"
	}
	return line
}

func (d description) field(name, notes string, s schema) field {
	// A named object has its own entry; a named scalar is short enough to explain on the spot.
	shown := s
	if target := d.flat(s); target.Properties == nil {
		shown = target
	}
	line := field{Name: name, Schema: s, Notes: cmp.Or(notes, s.Description, shown.Description) + " " + limits(shown)}
	if inner := cmp.Or(s.Items, &s); inner.Properties != nil {
		line.Fields = d.fields("always", *inner)
	}
	return line
}

func limits(s schema) string {
	text := between(s.Minimum, s.Maximum, "") + between(s.MinItems, s.MaxItems, " items")
	if s.Enum != nil {
		text += "One of `" + strings.Join(s.Enum, "`, `") + "`. "
	}
	if s.Default != nil {
		text += fmt.Sprintf("The default is %v.", s.Default)
	}
	return text
}

func between(least, most *int, unit string) string {
	switch {
	case least == nil && most == nil:
		return ""
	case most == nil:
		return fmt.Sprintf("At least %d%s. ", *least, unit)
	case least == nil:
		return fmt.Sprintf("At most %d%s. ", *most, unit)
	case *least == *most:
		return fmt.Sprintf("Exactly %d%s. ", *most, unit)
	}
	return fmt.Sprintf("From %d to %d%s. ", *least, *most, unit)
}

// Errors lists the codes of errors, each with its status in place of a type.
func (d description) Errors() (list []field) {
	codes := d.flat(d.Components.Schemas.get("Problem").Properties.get("code"))
	for _, code := range codes.Enum {
		status := fmt.Sprint(problem.New(problem.Code(code), "").Status)
		list = append(list, field{Name: code, Schema: schema{Type: status}, Notes: codes.Meanings[code]})
	}
	return list
}

// The description uses little of Markdown: paragraphs, and code between backticks.
var codeSpan = regexp.MustCompile("`([^`]*)`")

func inline(text string) template.HTML {
	escaped := strings.ReplaceAll(template.HTMLEscapeString(text), "{{", "{&#123;")
	return template.HTML(codeSpan.ReplaceAllString(escaped, "<code>$1</code>"))
}

func paragraphs(text string) (html template.HTML) {
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if paragraph != "" {
			html += "<p>" + inline(paragraph) + "</p>"
		}
	}
	return html
}

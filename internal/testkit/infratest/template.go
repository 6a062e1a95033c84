// Package infratest reads the templates, and starts programs, for the tests of
// what is deployed and installed.
package infratest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

// Node is a part of a template. Its functions are worked out as sam local does
// it: a parameter gives its default, and a resource its logical id.
type Node struct {
	raw      *yaml.Node
	template *template
}

type template struct {
	Node
	parameters map[string]string
}

// Template reads a template, with parameters given as Name=Value.
func Template(t testing.TB, path string, parameters ...string) Node {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(fixtures.Root(t), path))
	var document yaml.Node
	if err == nil {
		err = yaml.Unmarshal(text, &document)
	}
	if err != nil {
		t.Fatal(err)
	}
	whole := &template{parameters: map[string]string{}}
	whole.Node = Node{document.Content[0], whole}
	for name, parameter := range whole.At("Parameters").Map() {
		if parameter.At("Default").Exists() {
			whole.parameters[name] = parameter.Text("Default")
		}
	}
	for _, parameter := range parameters {
		name, value, _ := strings.Cut(parameter, "=")
		whole.parameters[name] = value
	}
	return whole.Node
}

// Exists reports whether the path that led here is in the template.
func (n Node) Exists() bool { return n.raw != nil }

// At follows a path like "Resources.Table.Type".
func (n Node) At(path string) Node {
	for key := range strings.SplitSeq(path, ".") {
		n = n.Map()[key]
	}
	return n
}

// Text is the value at a path, or "".
func (n Node) Text(path string) string { return n.At(path).String() }

// Properties are those of the resource with a logical id.
func (n Node) Properties(id string) Node { return n.At("Resources." + id + ".Properties") }

// Map returns a mapping's entries.
func (n Node) Map() map[string]Node {
	entries, items := map[string]Node{}, n.List()
	for i := 0; i+1 < len(items) && n.raw.Kind == yaml.MappingNode; i += 2 {
		entries[items[i].raw.Value] = items[i+1]
	}
	return entries
}

// List returns a sequence's items, with each !If replaced by its chosen branch.
func (n Node) List() (items []Node) {
	if !n.Exists() {
		return nil
	}
	for _, raw := range n.raw.Content {
		item := Node{raw, n.template}
		for item.raw.Tag == "!If" {
			parts := item.List()
			if item = parts[2]; n.template.holds(parts[0].String()) {
				item = parts[1]
			}
		}
		items = append(items, item)
	}
	return items
}

// Strings returns a sequence's values.
func (n Node) Strings() (values []string) {
	for _, item := range n.List() {
		values = append(values, item.String())
	}
	return values
}

var substitution = regexp.MustCompile(`\$\{[^}]+\}`)

func (n Node) String() string {
	if !n.Exists() {
		return ""
	}
	switch parts := n.Strings(); n.raw.Tag {
	case "!Ref":
		return n.template.ref(n.raw.Value)
	case "!Sub":
		return substitution.ReplaceAllStringFunc(n.raw.Value, func(name string) string { return n.template.ref(name[2 : len(name)-1]) })
	case "!FindInMap":
		return n.template.Text("Mappings." + strings.Join(parts, "."))
	case "!Equals":
		return fmt.Sprint(parts[0] == parts[1])
	case "!Not":
		return fmt.Sprint(parts[0] != "true")
	default:
		return n.raw.Value
	}
}

func (t *template) ref(name string) string {
	if value, isParameter := t.parameters[name]; isParameter {
		return value
	}
	return name
}

func (t *template) holds(condition string) bool { return t.Text("Conditions."+condition) == "true" }

// Package strictjson reads the JSON that users send. It refuses a field that it does not
// know, since a misspelt one that was ignored would quietly get the default.
package strictjson

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/problem"
)

// Decode reads a JSON object into a struct. Its error is a problem that says what is wrong
// without the words of Go's types. The fields in alsoAllowed may be there, and are not read.
func Decode(text []byte, into any, alsoAllowed ...string) error {
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return problem.New(problem.BadRequest, "expected a JSON object")
	}
	if err := json.Unmarshal(text, into); err != nil {
		return Explain(err)
	}
	return forRequests.check(text, reflect.TypeOf(into), alsoAllowed)
}

// DecodeReply reads JSON from a server that is not trusted, which may be of a later release. It lets unknown
// fields pass, and refuses those that Go would read otherwise than a browser does.
func DecodeReply(text []byte, into any) error {
	if err := json.Unmarshal(text, into); err != nil {
		return err
	}
	return forReplies.check(text, reflect.TypeOf(into), nil)
}

// Fields lists the names that the fields of some structs have in JSON.
func Fields(structs ...any) (names []string) {
	for _, value := range structs {
		names = slices.AppendSeq(names, maps.Keys(fieldsOf(reflect.TypeOf(value))))
	}
	return names
}

// Explain turns an error of encoding/json into a problem, and leaves any other as it is.
func Explain(err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return problem.New(problem.BadRequest, "not valid JSON at byte %d: %v", syntax.Offset, syntax)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := mismatch.Field[strings.LastIndexByte(mismatch.Field, '.')+1:]
		return problem.New(problem.BadRequest, "%q must be %s", field, describe(mismatch.Type))
	}
	return err
}

func describe(t reflect.Type) string {
	switch zero := reflect.Zero(t); {
	case reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
	case t.Kind() == reflect.Bool:
		return "true or false"
	case zero.CanFloat():
		return "a number"
	case zero.CanInt(), zero.CanUint():
		return "a whole number"
	case t.Kind() == reflect.Slice:
		return "an array"
	case t.Kind() == reflect.Struct, t.Kind() == reflect.Map:
		return "an object"
	}
	return "a string"
}

// checks says which names are let through. Neither kind lets a field be given twice.
type checks int

const (
	// forRequests takes known names, in any letter case.
	forRequests checks = iota
	// forReplies takes any name, but for a known one in another letter case.
	forReplies
)

// check looks through JSON that has already been read into a type. What reads
// itself is left to do its own checks.
func (c checks) check(text []byte, t reflect.Type, alsoAllowed []string) error {
	switch {
	case reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()):
	case t.Kind() == reflect.Pointer:
		return c.check(text, t.Elem(), alsoAllowed)
	case t.Kind() == reflect.Struct:
		return c.checkObject(text, fieldsOf(t), alsoAllowed)
	case t.Kind() == reflect.Slice:
		var elements []json.RawMessage
		_ = json.Unmarshal(text, &elements) // What is not an array has no elements to check.
		for _, element := range elements {
			if err := c.check(element, t.Elem(), nil); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c checks) checkObject(text []byte, fields map[string]reflect.Type, alsoAllowed []string) error {
	known := slices.Sorted(maps.Keys(fields))
	seen := make([]bool, len(known))
	for name, value := range members(text) {
		// encoding/json reads a name in any letter case.
		i := slices.IndexFunc(known, func(field string) bool { return strings.EqualFold(field, name) })
		switch {
		case i < 0 && (c == forReplies || slices.Contains(alsoAllowed, name)):
			continue
		case i < 0, c == forReplies && name != known[i]:
			return unknownField(name, known)
		case seen[i]:
			return problem.New(problem.BadRequest, "%q is given twice", known[i])
		}
		seen[i] = true
		if err := c.check(value, fields[known[i]], nil); err != nil {
			return err
		}
	}
	return nil
}

// members gives the fields of valid JSON as they are written, repeats included. What is not an object has none.
func members(text []byte) iter.Seq2[string, json.RawMessage] {
	return func(yield func(string, json.RawMessage) bool) {
		decoder := json.NewDecoder(bytes.NewReader(text))
		if first, _ := decoder.Token(); first != json.Delim('{') {
			return
		}
		for decoder.More() {
			var value json.RawMessage
			token, _ := decoder.Token()
			if name, _ := token.(string); decoder.Decode(&value) != nil || !yield(name, value) {
				return
			}
		}
	}
}

// fieldsOf gives a struct's fields by their names in JSON, with those that it embeds.
func fieldsOf(t reflect.Type) map[string]reflect.Type {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	fields := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.IsExported() && name != "-" && (name != "" || !field.Anonymous) {
			fields[cmp.Or(name, field.Name)] = field.Type
		}
	}
	return fields
}

func unknownField(name string, known []string) error {
	const longest = 40
	if letters := []rune(name); len(letters) > longest {
		name = string(letters[:longest]) + "…"
	}
	if len(known) == 0 {
		return problem.New(problem.BadRequest, "unknown field %q: this request takes no fields", name)
	}
	nearest := slices.MinFunc(known, func(a, b string) int { return editDistance(name, a) - editDistance(name, b) })
	return problem.New(problem.BadRequest, "unknown field %q: the nearest known one is %q", name, nearest)
}

// editDistance counts the letters to drop and to add that turn one name into another. To
// change a letter counts as both, or every short name would be near every other.
func editDistance(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	shared := make([]int, len(b)+1)
	for i := range len(a) {
		above := slices.Clone(shared)
		for j := range len(b) {
			if shared[j+1] = max(shared[j], above[j+1]); a[i] == b[j] {
				shared[j+1] = above[j] + 1
			}
		}
	}
	return len(a) + len(b) - 2*shared[len(b)]
}

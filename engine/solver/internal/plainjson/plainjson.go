// Package plainjson writes the JSON of the solver's answers. The commands print it and the
// site's WebAssembly hands it to the page. There, encoding/json would add a quarter to the
// download and pass its budget.
package plainjson

import (
	"encoding"
	"errors"
	"strconv"
)

// Object is names and values in turn. A value is an int, a float64, a bool, a [List], or a
// string of printable text, or it marshals itself as JSON or as text.
type Object []any

// With adds names and values.
func (o Object) With(fields ...any) Object { return append(o, fields...) }

// If adds names and values if they are wanted.
func (o Object) If(wanted bool, fields ...any) Object {
	if !wanted {
		return o
	}
	return o.With(fields...)
}

// List makes a value of a slice. An empty one is [], never null.
func List[T any](items []T) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = item
	}
	return list
}

// MarshalJSON implements json.Marshaler.
func (o Object) MarshalJSON() ([]byte, error) { return appendAll(nil, o, "{:,}") }

// appendAll takes its punctuation from marks: the opening, two separators in turn, and the close.
func appendAll(text []byte, values []any, marks string) (_ []byte, err error) {
	text = append(text, marks[0])
	for i, value := range values {
		if i > 0 {
			text = append(text, marks[2-i%2])
		}
		if text, err = appendValue(text, value); err != nil {
			return nil, err
		}
	}
	return append(text, marks[3]), nil
}

func appendValue(text []byte, value any) ([]byte, error) {
	switch v := value.(type) {
	case int:
		return strconv.AppendInt(text, int64(v), 10), nil
	case float64:
		return strconv.AppendFloat(text, v, 'f', -1, 64), nil
	case bool:
		return strconv.AppendBool(text, v), nil
	case string:
		return strconv.AppendQuote(text, v), nil
	case []any:
		return appendAll(text, v, "[,,]")
	case interface{ MarshalJSON() ([]byte, error) }:
		written, err := v.MarshalJSON()
		return append(text, written...), err
	case encoding.TextMarshaler:
		written, err := v.MarshalText()
		return strconv.AppendQuote(text, string(written)), err
	}
	return nil, errors.New("plainjson: a value has a type that it cannot write")
}

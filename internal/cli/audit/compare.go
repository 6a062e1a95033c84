package audit

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// compare notes each field in which what was told differs from what is right. It goes
// by their JSON, so a field that is added to a reply is checked from the start.
func (a *audit) compare(what string, told, right any) {
	if reflect.DeepEqual(told, right) {
		return
	}
	was, should := fieldsOf(told), fieldsOf(right)
	all := maps.Clone(was)
	maps.Copy(all, should)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		switch {
		case was[name] == should[name]:
		case was[name] == "":
			a.fault("%s has no %s, which should be %s", what, name, should[name])
		case should[name] == "":
			a.fault("%s has %s %s, and should have none", what, name, was[name])
		default:
			a.fault("%s has %s %s, which should be %s", what, name, was[name], should[name])
		}
	}
}

// fieldsOf gives a reply's values by paths like player.name. Texts are quoted, since
// a server that is not trusted could send a terminal's control codes.
func fieldsOf(reply any) map[string]string {
	var tree map[string]any
	text, _ := json.Marshal(reply) // It was read from JSON, or made of what was.
	_ = json.Unmarshal(text, &tree)
	fields := map[string]string{}
	var add func(path string, value any)
	add = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for name, field := range value {
				add(path+"."+name, field)
			}
		case []any:
			for i, element := range value {
				add(fmt.Sprint(path, ".", i), element)
			}
		case float64:
			fields[path] = fmt.Sprintf("%.0f", value)
		case string, bool:
			fields[path] = fmt.Sprintf("%#v", value)
		}
	}
	for name, value := range tree {
		add(name, value)
	}
	return fields
}

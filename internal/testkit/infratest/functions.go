package infratest

import (
	"encoding/json"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

// Function is a function in template.yaml, with the template's Globals applied.
type Function struct {
	// Name is its folder under functions/.
	Name            string
	Memory, Timeout string
	Env             map[string]string
	// Node is its Properties.
	Node
}

// Functions returns template.yaml's functions by name.
func Functions(t testing.TB, parameters ...string) map[string]Function {
	t.Helper()
	whole, functions := Template(t, "template.yaml", parameters...), map[string]Function{}
	for _, resource := range whole.At("Resources").Map() {
		if resource.Text("Type") == "AWS::Serverless::Function" {
			function := readFunction(whole.At("Globals.Function"), resource.At("Properties"))
			functions[function.Name] = function
		}
	}
	return functions
}

func readFunction(globals, own Node) Function {
	function := Function{Name: path.Base(own.Text("CodeUri")), Env: map[string]string{}, Node: own}
	settings := globals.Map()
	maps.Copy(settings, own.Map())
	function.Memory, function.Timeout = settings["MemorySize"].String(), settings["Timeout"].String()
	for _, level := range []Node{globals, own} {
		for name, value := range level.At("Environment.Variables").Map() {
			function.Env[name] = value.String()
		}
	}
	return function
}

// FetchSecret is the one action that is not on the table.
const FetchSecret = "secretsmanager:GetSecretValue"

// Actions are all that the function's policies allow on the table, in order.
func (f Function) Actions() (actions []string) {
	for _, statement := range f.Statements() {
		actions = append(actions, statement.At("Action").Strings()...)
	}
	slices.Sort(actions)
	return slices.DeleteFunc(actions, func(action string) bool { return action == FetchSecret })
}

// Statements are those of the function's policies.
func (f Function) Statements() (statements []Node) {
	for _, policy := range f.At("Policies").List() {
		statements = append(statements, policy.At("Statement").List()...)
	}
	return statements
}

// LocalEnv is the file that scripts/sam-local gives to sam local.
const LocalEnv = "infra/local/env.json"

// LocalOverrides reads [LocalEnv].
func LocalOverrides(t testing.TB) map[string]string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(fixtures.Root(t), LocalEnv))
	var file struct{ Parameters map[string]string }
	if err == nil {
		err = json.Unmarshal(text, &file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Parameters
}

// Environ is the function's environment under sam local, which overrides only
// the variables that the template declares.
func (f Function) Environ(overrides map[string]string) (environ []string) {
	for name, value := range f.Env {
		if override, found := overrides[name]; found {
			value = override
		}
		environ = append(environ, name+"="+value)
	}
	return environ
}

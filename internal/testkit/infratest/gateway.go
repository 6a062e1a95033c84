package infratest

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/api"
)

// defaultPath is the gateway's name for every path that it does not list.
const defaultPath = "$default"

// rates are the requests a second that the gateway lets through on a path, so
// that costly work cannot use up the players' concurrency. A burst may be twice that.
var rates = map[api.Cost]int{api.Open: 200, api.Bulky: 50, api.Solving: 20}

// What is made lies between these lines of the template.
const (
	begin = "      # BEGIN what is made from internal/api/routes.go, which says how. Do not edit it.\n"
	end   = "  # END what is made from internal/api/routes.go.\n"
)

var pathParameter = regexp.MustCompile(`\{(\w+)\}`)

// WithGateway gives the text of template.yaml with the gateway's paths, throttles and
// permissions made anew from routes, whose paths are whole. A path goes to its
// function whatever the method, so that HEAD and preflights need no routes of their own.
func WithGateway(t testing.TB, template string, routes []api.Route) string {
	t.Helper()
	paths := map[string]api.Route{defaultPath: {Function: api.Verify, Cost: api.Open}}
	for _, route := range routes {
		route.Cost = max(route.Cost, paths[route.Path].Cost)
		paths[route.Path] = route
	}
	var throttles, integrations string
	var functions []string
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		name := string(paths[path].Function)
		function, key := strings.ToUpper(name[:1])+name[1:]+"Function", "ANY "+path
		functions = append(functions, function)
		if path == defaultPath {
			key = path
		}
		if rate := rates[paths[path].Cost]; rate > 0 {
			throttles += fmt.Sprintf("        %s: {ThrottlingRateLimit: %d, ThrottlingBurstLimit: %d}\n", key, rate, 2*rate)
		}
		integrations += integration(path, function)
	}
	var permissions strings.Builder
	slices.Sort(functions)
	for _, function := range slices.Compact(functions) {
		fmt.Fprintf(&permissions, permission, function)
	}
	made := "      RouteSettings:\n" + throttles +
		"      DefinitionBody:\n        openapi: 3.0.1\n        info: {title: !Ref AWS::StackName, version: \"1.0\"}\n        paths:\n" + integrations + permissions.String()
	before, rest, _ := strings.Cut(template, begin)
	_, after, found := strings.Cut(rest, end)
	if !found {
		t.Fatalf("template.yaml lacks the lines\n%s%s", begin, end)
	}
	return before + begin + made + end + after
}

const permission = `
  %[1]sPermission:
    Type: AWS::Lambda::Permission
    Properties: {Action: lambda:InvokeFunction, FunctionName: !Ref %[1]s, Principal: apigateway.amazonaws.com, SourceArn: !Sub "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ServerlessHttpApi}/*/*"}
`

// integration is in the form that SAM gives a function's events.
func integration(path, function string) string {
	var parameters []string
	for _, match := range pathParameter.FindAllStringSubmatch(path, -1) {
		parameters = append(parameters, "{name: "+match[1]+", in: path, required: true}")
	}
	extra := ""
	if path == defaultPath {
		extra = ", isDefaultRoute: true"
	} else if len(parameters) > 0 {
		extra = ", parameters: [" + strings.Join(parameters, ", ") + "]"
	}
	uri := "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${" + function + ".Arn}/invocations"
	return fmt.Sprintf("          %s: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: "+
		"{uri: !Sub %q, type: aws_proxy, httpMethod: POST, payloadFormatVersion: \"2.0\"}, responses: {}%s}}\n", path, uri, extra)
}

var invokedFunction = regexp.MustCompile(`/functions/(\w+)Function\.Arn/`)

// Router names the function to which template.yaml gives a request.
func Router(t testing.TB) func(*http.Request) string {
	t.Helper()
	mux, functions := http.NewServeMux(), map[string]string{}
	for path, item := range Template(t, "template.yaml").Properties("ServerlessHttpApi").At("DefinitionBody.paths").Map() {
		pattern := strings.Replace(path, defaultPath, "/", 1)
		mux.Handle(pattern, http.NotFoundHandler())
		uri := item.Text("x-amazon-apigateway-any-method.x-amazon-apigateway-integration.uri")
		functions[pattern] = strings.ToLower(invokedFunction.FindStringSubmatch(uri)[1])
	}
	return func(r *http.Request) string {
		_, pattern := mux.Handler(r)
		return functions[pattern]
	}
}

// Behaviour picks as CloudFront does: the first match, where * takes slashes too.
func Behaviour(distribution Node, path string) Node {
	for _, behaviour := range distribution.At("CacheBehaviors").List() {
		pattern := strings.ReplaceAll(regexp.QuoteMeta(behaviour.Text("PathPattern")), `\*`, ".*")
		if regexp.MustCompile("^" + pattern + "$").MatchString(path) {
			return behaviour
		}
	}
	return distribution.At("DefaultCacheBehavior")
}

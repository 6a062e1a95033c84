package api_test

import (
	"flag"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/infratest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

var update = flag.Bool("update", false, "write the gateway's part of template.yaml")

// TestRoutesAreComplete says everything that a route in the table still lacks.
func TestRoutesAreComplete(t *testing.T) {
	t.Run("gateway", checkGateway)
	t.Run("description", checkDescription)
	t.Run("deletion", checkDeletion)
	t.Run("tour", checkTour)
}

func nameOf(route api.Route) string { return route.Method + " " + route.Path }

func checkGateway(t *testing.T) {
	const path = "../../template.yaml"
	functions := map[string]api.Function{}
	for _, route := range api.Routes() {
		if other, found := functions[route.Path]; found && other != route.Function {
			t.Errorf("%s: give it to the function %q, which has the path's other methods", nameOf(route), other)
		}
		functions[route.Path] = route.Function
	}
	template, err := os.ReadFile(path)
	switch made := infratest.WithGateway(t, string(template), api.Addresses()); {
	case err != nil, made == string(template):
	case *update:
		err = os.WriteFile(path, []byte(made), 0o600)
	default:
		t.Error("template.yaml is behind the routes: run this test again with -update")
	}
	if err != nil {
		t.Fatal(err)
	}
}

func checkDescription(t *testing.T) {
	doc, err := apitest.Description()
	if err == nil {
		err = doc.Validate(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	secured := map[string]bool{}
	for path, item := range doc.Paths.Map() {
		for method, operation := range item.Operations() {
			secured[method+" "+path] = operation.Security != nil
		}
	}
	for _, route := range api.Routes() {
		takesToken := route.Access != api.Public && route.Access != api.Anonymous
		if isSecured, described := secured[nameOf(route)]; !described {
			t.Errorf("%s: describe it in openapi.yaml", nameOf(route))
		} else if isSecured != takesToken {
			t.Errorf("%s: in openapi.yaml it should have `security`: %t", nameOf(route), takesToken)
		}
		delete(secured, nameOf(route))
	}
	for name := range secured {
		t.Errorf("%s: it is in openapi.yaml, and not in routes.go", name)
	}
}

func checkDeletion(t *testing.T) {
	for _, route := range api.Routes() {
		if name := nameOf(route); route.Method != http.MethodGet && writingRoutes[name] == nil && !storesNothingForAPlayer[name] {
			t.Errorf("%s: in deletion_test.go, add it to writingRoutes or to storesNothingForAPlayer. "+
				"If it stores something new, see that internal/account exports, merges and deletes that", name)
		}
	}
}

// checkTour gives each function its own services, as on AWS. No local DynamoDB
// checks a policy, and there is no local CloudFront, so both are worked out here.
func checkTour(t *testing.T) {
	recorder := storetest.Record(t, storetest.DynamoEndpoint(t))
	table, functions := storetest.Dynamo(t, recorder.URL), infratest.Functions(t)
	servers := map[api.Function]http.Handler{}
	for name := range functions {
		servers[api.Function(name)] = apitest.NewServer(t, table).Handler
	}
	distribution := infratest.Template(t, "infra/hosting.yaml").Properties("Distribution").At("DistributionConfig")
	visited := map[string]bool{}
	apitest.Tour(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		route, _ := apitest.RouteOf(r)
		visited[nameOf(route)] = true
		checkStrict(t, route, servers[route.Function], r)
		recorder.Take()
		servers[route.Function].ServeHTTP(w, r)
		for _, action := range storetest.Actions(t, recorder.Take()) {
			if !slices.Contains(functions[string(route.Function)].Actions(), action) {
				t.Errorf("%s: in template.yaml, allow %s to the function %q", nameOf(route), action, route.Function)
			}
		}
		checkCloudFront(t, route, w.Header(), infratest.Behaviour(distribution, r.URL.Path))
	}), apitest.PublicURL)
	for _, route := range api.Routes() {
		if !visited[nameOf(route)] {
			t.Errorf("%s: call it in internal/testkit/apitest/tour.go", nameOf(route))
		}
	}
}

// checkStrict sends a request that is about to succeed with a field that no route knows.
func checkStrict(t *testing.T, route api.Route, server http.Handler, r *http.Request) {
	if r.Method == http.MethodGet {
		return
	}
	stray, reply := r.Clone(r.Context()), httptest.NewRecorder()
	stray.Body = io.NopCloser(strings.NewReader(`{"stray": 1}`))
	if server.ServeHTTP(reply, stray); !strings.Contains(reply.Body.String(), `unknown field \"stray\"`) && !strings.HasPrefix(route.Path, "/verify") {
		t.Errorf("%s: it takes a field that it does not know: read its body with r.decode, or wrap it in bodiless", nameOf(route))
	}
}

// checkCloudFront sees that what the API lets a cache keep is cached, and that the rest is passed on whole.
func checkCloudFront(t *testing.T, route api.Route, reply http.Header, behaviour infratest.Node) {
	// The ids of two of AWS's managed policies.
	const cachingDisabled, allViewerExceptHostHeader = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad", "b689b0a8-53d0-40ab-baf2-68738e2966ac"
	want := [3]string{"api", cachingDisabled, allViewerExceptHostHeader}
	switch {
	case reply.Get("Set-Cookie") != "":
	case strings.HasPrefix(reply.Get("Cache-Control"), "public"):
		want = [3]string{"api", "ApiCache", ""}
	case strings.HasPrefix(route.Path, "/me/checkpoints/"):
		want[2] = "AllButCookies"
	}
	got := [3]string{behaviour.Text("TargetOriginId"), behaviour.Text("CachePolicyId"), behaviour.Text("OriginRequestPolicyId")}
	if got != want || !slices.Contains(behaviour.At("AllowedMethods").Strings(), route.Method) {
		t.Errorf("%s: in infra/hosting.yaml, give it a behaviour that allows its method, with the origin and policies %q, not %q", nameOf(route), want, got)
	}
}

package functions_test

import (
	"encoding/base64"
	"encoding/json"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/aws/aws-lambda-go/events"

	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/dynamo"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/infratest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// stack is template.yaml on a new table. Its ServeHTTP stands in for the gateway.
type stack struct {
	t         testing.TB
	table     store.Table
	functions map[string]infratest.Function
	routed    func(*http.Request) string
	// overrides say where the table is, and secrets where Secrets Manager is.
	secrets   string
	overrides map[string]string
	running   map[string]instance
	recorders map[string]*storetest.Recorder
}

// secrets are by their logical ids. The deals' is that of scripts/sam-local, which the sample events rely on.
var secrets = map[string]string{"DealSecret": apitest.Secret, "OriginSecret": "known-to-cloudfront", "SigningSecret": "known-to-players"}

func secretsManager(w http.ResponseWriter, r *http.Request) {
	var asked struct{ SecretID string }
	if json.NewDecoder(r.Body).Decode(&asked) != nil || secrets[asked.SecretID] == "" {
		w.WriteHeader(http.StatusBadRequest)
	}
	_ = json.NewEncoder(w).Encode(map[string]string{"SecretString": secrets[asked.SecretID]})
}

func newStack(t testing.TB) *stack {
	t.Helper()
	manager := httptest.NewServer(http.HandlerFunc(secretsManager))
	t.Cleanup(manager.Close)
	s := &stack{
		t: t, functions: infratest.Functions(t), routed: infratest.Router(t), secrets: manager.URL,
		running: map[string]instance{}, recorders: map[string]*storetest.Recorder{},
	}
	endpoint, name := storetest.DynamoEndpoint(t), storetest.TableName()
	s.overrides = map[string]string{"PYRAMID_DYNAMODB_ENDPOINT": endpoint, "PYRAMID_TABLE": name}
	table, err := dynamo.Open(t.Context(), name, endpoint)
	if err == nil {
		err = table.CreateIfMissing(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	s.table = table
	return s
}

// keep stores settings, as scripts/deploy does.
func (s *stack) keep(values settings.Values) {
	s.t.Helper()
	if _, err := settings.Keep(s.t.Context(), s.table, values); err != nil {
		s.t.Fatal(err)
	}
}

// addSamplePlayer does what scripts/sam-local does to its table.
func (s *stack) addSamplePlayer() {
	s.t.Helper()
	file, err := os.Open("../infra/local/sample-player.jsonl")
	if err != nil {
		s.t.Fatal(err)
	}
	defer file.Close()
	storetest.Import(s.t, s.table, file)
}

// function starts a function if it is not running, and records its calls to DynamoDB.
func (s *stack) function(name string) instance {
	s.t.Helper()
	if _, started := s.running[name]; !started {
		overrides := maps.Clone(s.overrides)
		s.recorders[name] = storetest.Record(s.t, overrides["PYRAMID_DYNAMODB_ENDPOINT"])
		overrides["PYRAMID_DYNAMODB_ENDPOINT"] = s.recorders[name].URL
		function := s.functions[name]
		s.running[name] = emulate(s.t, name, append(function.Environ(overrides),
			"AWS_LAMBDA_FUNCTION_TIMEOUT="+function.Timeout, "AWS_ENDPOINT_URL="+s.secrets))
	}
	return s.running[name]
}

func (s *stack) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	event, err := eventFor(r)
	if err != nil {
		s.t.Fatal(err)
	}
	var reply events.APIGatewayV2HTTPResponse
	s.function(s.routed(r)).invoke(event, &reply)
	for name, value := range reply.Headers {
		w.Header().Set(name, value)
	}
	w.Header()["Set-Cookie"] = reply.Cookies
	w.WriteHeader(reply.StatusCode)
	var body io.Reader = strings.NewReader(reply.Body)
	if reply.IsBase64Encoded {
		body = base64.NewDecoder(base64.StdEncoding, body)
	}
	_, _ = io.Copy(w, body)
}

// eventFor writes a request in the HTTP API's payload format 2.0.
func eventFor(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	event := events.APIGatewayV2HTTPRequest{
		Version: "2.0", RawPath: r.URL.Path, RawQueryString: r.URL.RawQuery, Body: string(body),
		Headers: map[string]string{"x-forwarded-proto": "https"},
	}
	if !utf8.Valid(body) {
		event.Body, event.IsBase64Encoded = base64.StdEncoding.EncodeToString(body), true
	}
	for name, values := range r.Header {
		if name == "Cookie" {
			event.Cookies = strings.Split(strings.Join(values, "; "), "; ")
		} else {
			event.Headers[strings.ToLower(name)] = strings.Join(values, ",")
		}
	}
	event.RequestContext.DomainName, event.RequestContext.HTTP.Method = "gateway.example", r.Method
	event.RequestContext.HTTP.SourceIP, _, err = net.SplitHostPort(r.RemoteAddr)
	if err != nil {
		return nil, err
	}
	return json.Marshal(event)
}

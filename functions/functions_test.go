package functions_test

import (
	"encoding/json"
	"errors"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/pyramid-daily/pyramid/internal/lambda"
	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/infratest"
)

type object = apitest.Object

func TestFromTheDealToARank(t *testing.T) {
	anyone := apitest.New(t, newStack(t))
	deal := anyone.Get("/daily/today").Want(200)
	date, par := deal.Text("date"), deal.Text("par")
	win, results := anyone.Win(date), "/daily/"+date+"/results"
	ibis, oryx := anyone.NewPlayer("Ibis"), anyone.NewPlayer("Oryx")

	ibis.Post(results, object{"log": "R"}).Refused(422, "illegal_move")
	ibis.Post(results, object{"log": "D"}).Refused(422, "not_finished")
	ibis.Post(results, object{"log": "D U " + win}).Want(201, "rank", "1")
	first := oryx.Post(results, object{"log": win}).Want(201, "rank", "1", "moves", par)
	oryx.Post(results, object{"log": win}).Want(200, "id", first.Text("id"))

	anyone.Get("/daily/"+date+"/leaderboard").Want(200, "players", "2", "entries.*.player.name", "Oryx Ibis")
	ibis.Get("/me/results/"+date).Want(200, "rank", "2")
}

func TestAHostsUserGetsAReceipt(t *testing.T) {
	s := newStack(t)
	s.keep(settings.Values{settings.PublicURL: apitest.PublicURL})
	anyone, registered := apitest.New(t, s), apitest.NewServer(t, s.table)
	registered.Clock.Set(time.Now().Format(time.RFC3339))
	portal := registered.NewHost("Portal")
	ada := portal.SignIn("ada").Via(anyone)
	// The deals' secret, which most functions have, made that token. The stack's own makes another.
	credentials := anyone.Post("/tokens", object{"hostToken": portal.Token("ada", nil)}).Want(201, "id", ada.ID)
	if credentials.Text("token") == ada.Token {
		t.Error("the token was made with the deals' secret")
	}
	ada = anyone.As(credentials)
	result := ada.Post("/daily/today/results", object{"log": "", "resign": true}).Want(201)
	anyone.CheckReceipt(ada.Receipt(result.Text("challenge"))).Want(200, "aud", portal.ID, "sub", "ada", "jti", result.Text("id"))
}

func TestAResultsPreviewSurvivesTheGateway(t *testing.T) {
	s := newStack(t)
	s.keep(settings.Values{settings.PublicURL: apitest.PublicURL, settings.SiteName: "Pirámide"})
	path := "/r/" + apitest.New(t, s).NewPlayer("Ибис").Post("/daily/today/results", object{"log": "", "resign": true}).Want(201).Text("id")
	page, picture := httptest.NewRecorder(), httptest.NewRecorder()
	s.ServeHTTP(page, httptest.NewRequest(http.MethodGet, path, http.NoBody))
	if text := page.Body.String(); !strings.Contains(text, "Ибис gave up on Pirámide #") || !strings.Contains(text, apitest.PublicURL+path+"/picture.png") {
		t.Error(text)
	}
	s.ServeHTTP(picture, httptest.NewRequest(http.MethodGet, path+"/picture.png?v=1", http.NoBody))
	if _, err := png.Decode(picture.Body); err != nil || picture.Header().Get("Content-Type") != "image/png" {
		t.Errorf("%v: %v", picture.Header(), err)
	}
}

func TestTheFeedAndItsPictureDealADateThatNobodyHas(t *testing.T) {
	s := newStack(t)
	today := time.Now().UTC().Format(time.DateOnly)
	s.keep(settings.Values{settings.PublicURL: apitest.PublicURL, settings.FirstDate: today, settings.DailyRules: "parent-pair"})
	path, feed, picture := "/c/daily-"+today+"/picture.png", httptest.NewRecorder(), httptest.NewRecorder()
	s.ServeHTTP(picture, httptest.NewRequest(http.MethodGet, path, http.NoBody))
	if _, err := png.Decode(picture.Body); err != nil {
		t.Errorf("%v: %v", picture.Header(), err)
	}
	s.ServeHTTP(feed, httptest.NewRequest(http.MethodGet, "/feed.xml", http.NoBody))
	if text := feed.Body.String(); !strings.Contains(text, apitest.PublicURL+path) || !strings.Contains(text, "parent-pair") {
		t.Error(text)
	}
}

func TestRequestsSurviveTheGateway(t *testing.T) {
	anyone := apitest.New(t, newStack(t))

	anyone.Get("/nowhere").Refused(404, "not_found")
	anyone.Delete("/daily/today").Refused(405, "method_not_allowed")
	anyone.Get("/daily/100%25").Refused(400, "bad_date")
	anyone.Do(http.MethodHead, "/daily/today", nil).Want(200)
	for _, path := range []string{"/verify", "/daily/today/leaderboard"} {
		if allowed := anyone.Do(http.MethodOptions, path, nil).Want(204).Header.Get("Access-Control-Allow-Origin"); allowed != "*" {
			t.Errorf("the preflight of %s allows %q", path, allowed)
		}
	}

	var wide []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + `{"deal": 1, "log": "K♣ K♥"}`)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	anyone.Post("/verify", string(wide)).Want(200, "valid", "true", "cardsLeft", "26")

	made := anyone.Post("/players", object{"name": "Ибис 🐦"}).Want(201, "name", "Ибис 🐦")
	cookie, err := http.ParseSetCookie(made.Header.Get("Set-Cookie"))
	if err != nil || !cookie.Secure {
		t.Fatalf("the cookie is %v: %v", cookie, err)
	}
	returning := anyone.With("Cookie", "other=1; "+cookie.Name+"="+cookie.Value)
	returning.Post("/tokens", object{"cookie": true}).Want(200, "token", made.Text("token"))
	anyone.Post("/tokens/options", nil).Refused(404, "not_found")
}

var signupCounter = regexp.MustCompile(`LIMIT#signup#\w+`)

// Counters are compared, not refusals, because the limit's hour may end in mid-test.
func TestAClientCannotChooseItsAddress(t *testing.T) {
	s, secret := newStack(t), secrets["OriginSecret"]
	counterOf := func(client apitest.Client) string {
		client.NewPlayer("Ibis")
		for _, call := range s.recorders["players"].Take() {
			if counter := signupCounter.Find(call.Request); counter != nil {
				return string(counter)
			}
		}
		t.Fatal("a sign-up was not counted")
		return ""
	}
	direct := apitest.New(t, s).From("203.0.113.7:4000")
	edge := direct.From("198.51.100.1:4000").With(lambda.OriginHeader, secret)
	own := counterOf(direct)
	for name, client := range map[string]apitest.Client{
		"around CloudFront":  direct.With("X-Forwarded-For", "192.0.2.9").With(lambda.ViewerHeader, "192.0.2.9:1").With(lambda.OriginHeader, "guess"),
		"through CloudFront": edge.With("X-Forwarded-For", "192.0.2.9, 203.0.113.7").With(lambda.ViewerHeader, "203.0.113.7:1"),
	} {
		if counter := counterOf(client); counter != own {
			t.Errorf("%s it was counted under %q, want %q", name, counter, own)
		}
	}
	if counterOf(edge.With(lambda.ViewerHeader, "192.0.2.9:1")) == counterOf(edge.With(lambda.ViewerHeader, "192.0.2.10:1")) {
		t.Error("two viewers behind one edge share a counter")
	}
}

func TestLogsHaveRequestIDsAndNoTokens(t *testing.T) {
	s := newStack(t)
	ibis := apitest.New(t, s).NewPlayer("Ibis")
	id := ibis.Get("/me").Want(200).Header.Get("X-Request-Id")
	output := s.function("players").Output()
	var logged struct{ Timestamp, Level, Function, Route string }
	for line := range strings.Lines(output) {
		if strings.Contains(line, `"requestId":"`+id+`"`) && json.Unmarshal([]byte(line), &logged) == nil {
			break
		}
	}
	if logged.Timestamp == "" || logged.Level != "INFO" || logged.Function != "players" || logged.Route != "/api/v1/me" {
		t.Errorf("request %s was logged as %+v:\n%s", id, logged, output)
	}
	if !strings.Contains(output, "START RequestId: "+id) || strings.Contains(output, ibis.Token) {
		t.Errorf("want Lambda's own id %s, and no token:\n%s", id, output)
	}
}

func TestAFunctionThatCannotFetchItsSecretStops(t *testing.T) {
	refusing := httptest.NewServer(http.NotFoundHandler())
	defer refusing.Close()
	for _, name := range []string{"deal", "players"} {
		cmd := exec.Command(bootstrap(t, name))
		cmd.Env = slices.Concat(offAWS, infratest.Functions(t)[name].Environ(nil), []string{"AWS_ENDPOINT_URL=" + refusing.URL})
		output, err := cmd.CombinedOutput()
		if _, exited := errors.AsType[*exec.ExitError](err); !exited || !strings.Contains(string(output), "--env-vars "+infratest.LocalEnv) {
			t.Errorf("%s: %v: %s", name, err, output)
		}
	}
}

func TestOnlyPlayersLinksWebAuthn(t *testing.T) {
	listing := infratest.Run(t, exec.Command("go", "list", "-f", "{{.ImportPath}} {{.Deps}}", "./..."))
	var linking []string
	for line := range strings.Lines(listing) {
		if strings.Contains(line, "webauthn") {
			linking = append(linking, strings.Fields(line)[0])
		}
	}
	if len(linking) != 1 || !strings.HasSuffix(linking[0], "/players") {
		t.Errorf("WebAuthn is in %v", linking)
	}
}

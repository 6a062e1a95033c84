package api_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestGameVectorsThroughTheBatchRoute(t *testing.T) {
	games := fixtures.Vectors[object](t, "games.jsonl")
	table := storetest.Local(t)
	expected := make([]object, len(games))
	for i, game := range games {
		expected[i] = game["expect"].(object)
		delete(game, "expect")
	}
	verdicts := apitest.NewServer(t, table).Post("/verify/batch", games).Want(200, "#", fmt.Sprint(len(games)))
	for i, expect := range expected {
		for field, want := range expect {
			verdicts.Want(200, fmt.Sprint(i, ".", field), fmt.Sprint(want))
		}
	}
	wantUnchanged(t, table, nil)
}

func TestTypedFormsGiveTheSameVerdict(t *testing.T) {
	s := local(t)
	deck, win := s.Get(todayPath).Text("deck.*"), "D S "+s.Win(today)
	won := func(body any) { t.Helper(); s.Post("/verify", body).Want(200, "status", "won", "moves", "56") }
	won(object{"deck": strings.Fields(deck), "log": strings.Fields(win)})
	for _, form := range fixtures.TypedForms {
		won(object{"deck": form(deck), "log": form(win)})
	}
	for _, encode := range fixtures.Encodings {
		won(encode(fmt.Sprintf(`{"deck": %q, "log": %q}`, strings.ReplaceAll(deck, "h", "♥"), win)))
	}
}

func TestADealMayHaveADecimalPoint(t *testing.T) {
	local(t).Post("/verify", `{"deal": 1.0, "deck": null, "log": "Kc"}`).Want(200, "valid", "true")
}

func TestBadDecksAreRefusedWithTheirCause(t *testing.T) {
	s := local(t)
	for name, cause := range fixtures.BadDecks {
		detail := s.Post("/verify", object{"deck": fixtures.PublicDecks(t, name), "log": ""}).Refused(400, "bad_deck").Text("detail")
		if !strings.Contains(detail, cause) {
			t.Errorf("%s: %s", name, detail)
		}
	}
}

func TestBadVerifyBodies(t *testing.T) {
	s := local(t)
	for body, code := range map[string]string{
		``:                                       "bad_request",
		`[]`:                                     "bad_request",
		`{"deal": 1, "log": ""} x`:               "bad_request",
		`{"log": ""}`:                            "bad_request",
		`{"deal": 1}`:                            "bad_request",
		`{"deal": 1, "date": "today", "log":""}`: "bad_request",
		`{"deal": 0, "log": ""}`:                 "bad_request",
		`{"deal": 50001, "log": ""}`:             "bad_request",
		`{"deal": 1.5, "log": ""}`:               "bad_request",
		`{"deal": "1", "log": ""}`:               "bad_request",
		`{"deal": 1, "log": "", "rules": "x"}`:   "bad_request",
		`{"deal": 1, "log": ["D", 7]}`:           "bad_log",
		`{"deal": 1, "log": "D zz"}`:             "bad_log",
		`{"deck": "Ah", "log": ""}`:              "bad_deck",
		`{"deck": {}, "log": ""}`:                "bad_deck",
		`{"date": "Friday", "log": ""}`:          "bad_date",
	} {
		s.Post("/verify", body).Refused(400, code)
	}
}

func TestOneBadLineDoesNotSpoilABatch(t *testing.T) {
	lines := local(t).Post("/verify/batch", `{"deal":1,"log":"Kc"}`+"\r\n\r\n{oops\n"+`{"deal":1,"log":"zz"}`+"\n"+`{"deal":1,"log":"R"}`).Want(200)
	answers := strings.Split(strings.TrimSpace(string(lines.Body)), "\n")
	for i, want := range []string{`"valid":true`, `"line":3`, `"code":"bad_log"`, `"illegalAt":1`} {
		if len(answers) != 4 || !strings.Contains(answers[i], want) {
			t.Fatalf("answer %d lacks %s:\n%s", i+1, want, lines.Body)
		}
	}
}

func TestABatchIsReadWithAnyLineEndsAndAnyMark(t *testing.T) {
	s := local(t)
	const batch = `{"id":"é","deal":1,"log":"Kc"}` + "\n\n" + `{"id":2,"deal":1,"log":"Kc","rule":"one-pass"}` + "\n"
	want := string(s.Post("/verify/batch", batch).Want(200).Body)
	for _, part := range []string{`"id":"é"`, `"valid":true`, `"id":2`, `"line":3`, `unknown field \"rule\"`} {
		if !strings.Contains(want, part) {
			t.Errorf("no %s in %s", part, want)
		}
	}
	for _, end := range []string{"\r", "\r\n"} {
		text := strings.ReplaceAll(batch, "\n", end)
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, saved := range []string{text, "\ufeff" + text, wide} {
			if got := string(s.Post("/verify/batch", saved).Want(200).Body); got != want {
				t.Errorf("%q gives %s", saved, got)
			}
		}
	}
}

func TestABatchThatStartsWithABracket(t *testing.T) {
	s, game := local(t), `{"deal":1,"log":"Kc"}`
	s.Post("/verify/batch", "[\r\n"+game+",\r\n"+game+"\r\n]\r\n").Want(200, "*.valid", "true true")
	s.Post("/verify/batch", "[\n"+game+",\n").Refused(400, "bad_request")
	lines := strings.Split(string(s.Post("/verify/batch", "[1]\n"+game).Want(200).Body), "\n")
	if !strings.Contains(lines[0], "not an array") || !strings.Contains(lines[1], `"valid":true`) {
		t.Errorf("the answers: %q", lines)
	}
}

func TestLimitsComeBeforeAnyCostlyWork(t *testing.T) {
	table := storetest.Local(t)
	s := apitest.NewServer(t, table)
	padded := func(body string, size int) string { return body + strings.Repeat(" ", size-len(body)) }
	game, undealt := `{"deal":1,"log":""}`, `{"date":"today","log":""}`
	longest := strings.Repeat("D U ", engine.MaxLogMoves/2)

	s.Post("/verify", padded(game, 256<<10)).Want(200)
	s.Post("/verify", object{"deal": 1, "log": longest}).Want(200, "moves", "20000")
	s.Post("/verify/batch", padded("["+game+"]", 1<<20)).Want(200, "#", "1")
	s.Post("/verify/batch", strings.Repeat(game+"\n", 1000)).Want(200)

	s.Post("/verify", padded(undealt, 256<<10+1)).Refused(413, "too_large")
	s.Post("/players", padded("{}", 256<<10+1)).Refused(413, "too_large")
	s.Post("/verify", object{"date": today, "log": longest + "D"}).Refused(413, "too_large")
	s.Post("/verify/batch", padded("["+undealt+"]", 1<<20+1)).Refused(413, "too_large")
	s.Post("/verify/batch", strings.Repeat(undealt+"\n", 1001)).Refused(413, "too_large")
	// No daily was dealt for any of them.
	wantUnchanged(t, table, nil)

	var dates []object
	for day := range 11 {
		dates = append(dates, object{"date": fmt.Sprintf("2026-12-%02d", day+1), "log": ""})
	}
	s.Post("/verify/batch", dates).Want(200, "9.valid", "true", "10.code", "too_large")
}

func TestAStringInJSONIsNotTakenForUTF16(t *testing.T) {
	local(t).Post("/verify", object{"deal": 1, "log": "D\x00"}).Refused(400, "bad_log")
}

func TestVerifyTakesAGoal(t *testing.T) {
	s := local(t)
	s.Post("/verify", object{"deal": 1, "log": "Kc Kh"}).Want(200, "status", "playing", "points", "10", "lacking", absent)
	s.Post("/verify", object{"deal": 1, "log": "Kc Kh", "goal": "cards:K"}).Want(200, "status", "playing", "lacking", "2")
	s.Post("/verify/batch", []object{{"deal": 1, "log": "Kc Kh", "goal": "score:10"}, {"deal": 1, "log": "", "goal": "cards:1"}}).
		Want(200, "0.status", "won", "0.points", "10", "1.code", "bad_request")
	makeCheckpoint(s.NewPlayer("Ibis"), "free", object{"deal": 1, "log": "Kc", "goal": "cards:K"}).Want(201, "goal", "cards:K")
}

func TestIDsThatAreNotFoundCountTowardsABatchsLimit(t *testing.T) {
	var games []object
	for _, last := range "00123456789a" {
		games = append(games, object{"challenge": "0123456789abcde" + string(last), "log": ""})
	}
	local(t).Post("/verify/batch", games).Want(200, "*.code", strings.Repeat("not_found ", 11)+"too_large")
}

func TestAVerdictGivesThePositionIfAsked(t *testing.T) {
	s := local(t)
	s.Post("/verify", object{"deal": 1, "log": "Kc D D", "position": true}).Want(200,
		"position.pyramid.#", "28", "position.pyramid.0", "7d", "position.waste.*", "Qc 4s", "position.stock.0", "6c", "position.pass", "1", "legalMoves.*", "Kh D")
	s.Post("/verify", object{"deal": 1, "log": "Kc Kc", "position": true}).Want(200, "valid", "false", "legalMoves.*", "Kh D")
	s.Post("/verify", object{"deal": 1, "goal": "cards:K:2", "log": "Kc Kh", "position": true}).Want(200, "status", "won", "legalMoves.#", "0")
	s.Post("/verify/batch", []object{{"deal": 1, "log": "", "position": true}}).Want(200, "0.legalMoves.*", "Kc Kh D")
	s.Post("/verify", object{"deal": 1, "log": "", "position": "yes"}).Refused(400, "bad_request")
	// The server starts no game from a position, and takes no short deck.
	s.Post("/verify", object{"log": "", "position": object{"pyramid": []string{}}}).Refused(400, "bad_request")
	s.Post("/verify", object{"log": "", "deck": engine.Shuffle(1).String()[:28*3]}).Refused(400, "bad_deck")
}

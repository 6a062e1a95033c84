package api_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/api"
)

func TestTheGuidesBotPostsWhatTheGuideShows(t *testing.T) {
	guide, err := os.ReadFile("../../docs/building/api.md")
	blocks := regexp.MustCompile("(?s)```bash\n(#!.*?)```.*?```text\n(.*?)\n```").FindStringSubmatch(string(guide))
	if blocks == nil {
		t.Fatalf("the guide has no bot: %v", err)
	}
	s := local(t)
	ibis, oryx := s.NewPlayer("Ibis"), s.NewPlayer("Oryx")
	league := ibis.Post("/leagues", object{"name": "Breakfast club"}).Want(201)
	for _, member := range []string{oryx.Token, s.NewPlayer("Lynx").Token} {
		s.With("Authorization", "Bearer "+member).Post("/leagues/join", object{"inviteCode": league.Text("inviteCode")}).Want(200)
	}
	ibis.Post(resultsPath, object{"log": s.Win(today)}).Want(201)
	oryx.Post(resultsPath, givingUp).Want(201)

	posted := make(chan string, 1)
	mux := http.NewServeMux()
	mux.Handle(api.Prefix+"/", s.Handler)
	mux.HandleFunc("POST /chat", func(_ http.ResponseWriter, r *http.Request) {
		var message struct{ Text string }
		if err := json.NewDecoder(r.Body).Decode(&message); err != nil {
			t.Error(err)
		}
		posted <- message.Text
	})
	site := httptest.NewServer(mux)
	defer site.Close()

	// It is the evening of the 25th in New York.
	s.Clock.Set("2026-12-26T02:00:00Z")
	bot := exec.Command("bash")
	bot.Stdin = strings.NewReader("date() { echo 2026-12-25; }\n" + blocks[1])
	bot.Env = []string{
		"PATH=" + os.Getenv("PATH"), "API=" + site.URL + api.Prefix, "WEBHOOK=" + site.URL + "/chat", "LEAGUE=" + league.Text("id"),
		"READ_KEY=" + ibis.Post("/leagues/"+league.Text("id")+"/read-key", nil).Want(201).Text("readKey"),
	}
	if output, err := bot.CombinedOutput(); err != nil || len(posted) == 0 {
		t.Fatalf("the bot, which needs bash, curl and jq, posted nothing: %v\n%s", err, output)
	}
	if got := <-posted; got != blocks[2] {
		t.Errorf("it posted\n%s\nwant\n%s", got, blocks[2])
	}
}

func TestTheGuidesClientPlaysWithNoRules(t *testing.T) {
	guide, err := os.ReadFile("../../docs/building/api.md")
	block := regexp.MustCompile("(?s)```bash\n(log=.*?)# Output: (.*?)```").FindStringSubmatch(string(guide))
	if block == nil {
		t.Fatalf("the guide has no such client: %v", err)
	}
	site := httptest.NewServer(local(t).Handler)
	defer site.Close()
	client := exec.Command("bash", "-c", block[1])
	client.Env = []string{"PATH=" + os.Getenv("PATH"), "API=" + site.URL + api.Prefix}
	if output, err := client.CombinedOutput(); err != nil || string(output) != block[2] {
		t.Errorf("it printed %q, want %q; error %v", output, block[2], err)
	}
}

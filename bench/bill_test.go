package bench_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/bench/cost"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/crowd"
	"github.com/pyramid-daily/pyramid/internal/testkit/emulator"
)

// What players do is assumed; the requests that it causes follow site/src.
const (
	newShare          = 0.05
	signedInShare     = 0.20
	ownRanksPerPlayer = 0.5
	bonusShare        = 0.3
	// One player in 50 sends a challenge, and one friend answers it. Both then watch the games.
	challengeShare = 0.02
	// A host's user is signed in on each of two visits, and their page is handed a receipt.
	hostedShare = 0.1
	gameSeconds = 300
	// A signed-in player's profile is fetched on each of two visits, and a guest's weekly.
	refreshes = 2*signedInShare + (1-signedInShare)/7
	// saveSeconds is how long the site gathers moves into one save.
	saveSeconds = 60
	// Each release, one a month, is fetched whole by every player.
	downloadShare        = newShare + 1.0/30
	siteFiles, siteBytes = 50, 900_000
	// uncachedFiles of those are no-cache: the pages, the icons and the manifest.
	uncachedFiles = 9
)

var (
	// Two dates are being played at any time, through some 50 of CloudFront's caches.
	dealCache  = cost.Cache{Copies: 2 * 50, Seconds: 3600}
	boardCache = cost.Cache{Copies: 2 * 50, Seconds: 5}
	// Two functions rank, each with some five instances at a million players.
	counterCache = cost.Cache{Copies: 2 * 2 * 5, Seconds: leaderboard.DynamoLag.Seconds()}
	// Only one of them shows boards.
	leaderCache = cost.Cache{Copies: 2 * 5, Seconds: leaderboard.DynamoLag.Seconds()}
)

// Four functions check the tokens of the users of some ten hosts.
var hostCache = cost.Cache{Copies: 4 * 5 * 10, Seconds: leaderboard.DynamoLag.Seconds()}

// playersDay measures each request that the site makes.
func playersDay(b *testing.B, t meteredTown, players, saveSeconds float64) (day []cost.Request) {
	token, err := t.signUp()
	check(b, err)
	add := func(name string, perPlayer, memoryGB float64, request *http.Request) *cost.Request {
		measured := t.measure(b, request)
		measured.Name, measured.PerPlayer, measured.MemoryGB = name, perPlayer, memoryGB
		day = append(day, measured)
		return &day[len(day)-1]
	}
	get := func(path string) *http.Request { return newRequest(http.MethodGet, path, token, nil) }
	add("deal", 1, 1, get("/daily/"+today)).Cache = dealCache
	sent := add("upload", 1, 1, t.upload(token, 0))
	sent.KeptBytes = sent.StoredBytes["RESULT"] + sent.StoredBytes["ENTRY"] + monthLineBytes
	counters, leaders := t.refresh(b)
	add("board", 2, 0.5, get("/daily/"+today+"/leaderboard?limit=10")).Cache = boardCache
	add("own rank", ownRanksPerPlayer, 0.5, get("/me/results/"+today))
	signUp := add("sign-up", newShare, 0.5, newRequest(http.MethodPost, "/players", "", nil))
	signUp.KeptBytes = signUp.StoredBytes["PROFILE"] + signUp.StoredBytes["DEVICE"]
	add("cookie check", newShare, 0.5, get("/health"))
	add("profile", refreshes, 0.5, get("/me"))
	add("calendar", refreshes, 0.5, get("/me/calendar"))
	newSave := func() *http.Request {
		return newRequest(http.MethodPut, "/me/checkpoints/"+today, token, emulator.Encode(apitest.Object{"date": today, "log": t.day.Win}))
	}
	save := newSave()
	save.Header.Set("If-None-Match", "*")
	saved := add("checkpoint, first save", signedInShare, 1, save)
	saved.KeptBytes = saved.StoredBytes["CHECKPOINT"]
	owner := t.Client
	owner.Token = token
	again := newSave()
	again.Header.Set("If-Match", owner.Get("/me/checkpoints/"+today).Header.Get("ETag"))
	add("checkpoint, later save", signedInShare*gameSeconds/saveSeconds, 1, again)
	add("checkpoint fetch", signedInShare*4, 1, get("/me/checkpoints/"+today))

	bonus := crowd.FetchChallenge(t.Client, cardHunt)
	play := func(name string, perPlayer float64, day crowd.Day) {
		game := emulator.Encode(day.Play(rand.New(rand.NewPCG(1, 1))))
		sent := add(name, perPlayer, 1, newRequest(http.MethodPost, day.ResultsPath(), token, game))
		sent.KeptBytes = sent.StoredBytes["RESULT-bonus"] + sent.StoredBytes["RESULT-c"] + sent.StoredBytes["ENTRY"] + sent.StoredBytes["LISTED"]
	}
	t.Get(bonus.Path + "/leaderboard").Want(http.StatusOK)
	add("bonus", bonusShare, 1, newRequest(http.MethodGet, bonus.Path, "", nil)).Cache = dealCache
	play("bonus's upload", bonusShare, bonus)
	// The daily's board stands in for a full one.
	add("bonus's board", bonusShare, 0.5, get("/daily/"+today+"/leaderboard?limit=10")).Cache = boardCache

	plan := apitest.Object{"deal": 1}
	made := add("making a challenge", challengeShare, 1, newRequest(http.MethodPost, "/challenges", token, emulator.Encode(plan)))
	made.KeptBytes = made.StoredBytes["CUSTOM"]
	friends := crowd.FetchChallenge(owner, owner.Post("/challenges", plan).Want(http.StatusCreated).Text("id"))
	t.NewPlayer("Friend").Post(friends.ResultsPath(), apitest.Object{"log": friends.Win}).Want(http.StatusCreated)
	add("challenge", 2*challengeShare, 1, get(friends.Path))
	play("challenge's upload", 2*challengeShare, friends)
	add("challenge's games", 2*challengeShare, 0.5, get(friends.Path+"/games"))
	add("list of challenges", 2*challengeShare, 0.5, get("/me/challenges"))

	portal := t.NewHost(fmt.Sprint("Portal ", saveSeconds))
	portal.SignIn("first")
	signIn := func() *http.Request {
		return newRequest(http.MethodPost, "/tokens", "", emulator.Encode(apitest.Object{"hostToken": portal.Token("user", nil)}))
	}
	firstUse := add("host's user, first use", hostedShare*newShare, 0.5, signIn())
	firstUse.KeptBytes = firstUse.StoredBytes["PROFILE"] + firstUse.StoredBytes["USER"]
	now := t.Clock.Now()
	// The two visits are taken to be far enough apart that each stores a new pass.
	t.Clock.Advance(12 * time.Hour)
	portal.SignIn("first")
	add("host's user, sign-in", 2*hostedShare, 0.5, signIn())
	user := portal.SignIn("user")
	t.Clock.Advance(now.Sub(t.Clock.Now()))
	user.Post(t.day.ResultsPath(), apitest.Object{"log": t.day.Win}).Want(http.StatusCreated)
	t.Get("/keys").Want(http.StatusOK)
	add("receipt", hostedShare, 0.5, newRequest(http.MethodGet, "/me/challenges/daily-"+today+"/receipt", user.Token, nil))
	t.recorder.Take()
	_, err = t.newInstance(b).Services.Hosts.Find(b.Context(), portal.ID)
	check(b, err)
	return append(day,
		cost.Request{Name: "host's refresh", PerPlayer: 15 * hostedShare, Cache: hostCache, Inner: true, Usage: meter(b, t.recorder.Take()), MemoryGB: 0.75},
		cost.Request{Name: "bonus's counters' refresh", PerPlayer: 2 * bonusShare, Cache: counterCache, Inner: true, Usage: counters, MemoryGB: 0.75},
		cost.Request{Name: "bonus's first page's refresh", PerPlayer: boardCache.Misses(bonusShare*players) / players, Cache: leaderCache, Inner: true, Usage: leaders, MemoryGB: 0.5},
		cost.Request{Name: "counters' refresh", PerPlayer: 2.5, Cache: counterCache, Inner: true, Usage: counters, MemoryGB: 0.75},
		cost.Request{Name: "first page's refresh", PerPlayer: boardCache.Misses(2*players) / players, Cache: leaderCache, Inner: true, Usage: leaders, MemoryGB: 0.5},
		cost.Request{Name: "release check", PerPlayer: 2, FromBucket: true},
		cost.Request{Name: "site's no-cache files", PerPlayer: downloadShare * uncachedFiles, ReplyBytes: siteBytes / siteFiles, FromBucket: true},
		cost.Request{Name: "site's other files", PerPlayer: downloadShare * (siteFiles - uncachedFiles), ReplyBytes: siteBytes / siteFiles})
}

// cardHunt is a bonus that is still open, and whose goal the crowd can score.
const cardHunt = "bonus-2026-12-24"

// monthLineBytes is a day's line in a month's summary, with its share of the rest.
const monthLineBytes = 25

func printBill(b *testing.B, few, many meteredTown) {
	const thousand, million = 1e3, 1e6
	day := playersDay(b, many, million, saveSeconds)
	small, large := cost.Monthly(thousand, playersDay(b, few, thousand, saveSeconds)), cost.Monthly(million, day)
	rows := []string{"request|a player|calls|read units|write units|reply bytes|kept bytes|adds at a million"}
	for i, r := range day {
		without := cost.Monthly(million, slices.Delete(slices.Clone(day), i, i+1))
		rows = append(rows, fmt.Sprintf("%s|%.2f|%g|%g|%g|%.0f|%.0f|$%.0f",
			r.Name, r.PerPlayer, r.Calls, r.Reads, r.Writes, r.ReplyBytes, r.KeptBytes, large.Total()-without.Total()))
	}
	printTable("A player's day", rows...)
	rows = []string{"|a thousand players a day|a million"}
	for _, line := range cost.Prices {
		rows = append(rows, fmt.Sprintf("%s|$%.2f|$%.0f", line.Name, small.Dollars(line), large.Dollars(line)))
	}
	printTable("The twelfth month's bill", append(rows,
		fmt.Sprintf("total|$%.2f|$%.0f", small.Total(), large.Total()),
		fmt.Sprintf("total if games were saved every 10 s||$%.0f", cost.Monthly(million, playersDay(b, many, million, 10)).Total()))...)
}

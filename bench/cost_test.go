package bench_test

import (
	"fmt"
	"math"
	"net/http"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/bench/cost"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/emulator"
)

func printPeak(b *testing.B, t meteredTown) {
	const uploadsPerSecond = 2000
	measured, commonest := laneShares(b, t)
	halfTied := []float64{0.5 + measured[0]/2}
	for _, share := range measured[1:] {
		halfTied = append(halfTied, share/2)
	}
	upload := t.measure(b, operations[2].prepare(b, t.town, 0))
	rows := []string{"a second|commonest score|shards|conflicts|table's writes|a shard's|busiest of 40 partitions|warm throughput"}
	add := func(rate, commonest float64, shares []float64, shards int) {
		peak := cost.Peak{UploadsPerSecond: rate, Shards: shards, Upload: upload.Usage, LaneShares: shares}
		rows = append(rows, fmt.Sprintf("%g|%.0f%%|%d|%.1f%%|%s|%s|%s|%s", rate, 100*commonest, shards, 100*peak.ConflictRate(),
			units(peak.TableWriteUnits()), units(peak.ShardWriteUnits()), units(peak.BusiestPartition(40)), units(peak.WarmWriteUnits())))
	}
	add(uploadsPerSecond/2, commonest, measured, challenge.DefaultShards)
	for i, shares := range [][]float64{measured, halfTied, {1}} {
		for _, shards := range []int{16, 32, 64, 100} {
			add(uploadsPerSecond, []float64{commonest, 0.5, 1}[i], shares, shards)
		}
	}
	printTable("A rush of uploads, in write units a second (-: cannot be served)", rows...)

	// As many instances again are taken to be showing ranks and boards.
	refreshes := 2 * uploadsPerSecond * upload.Seconds() / challenge.DynamoLag.Seconds()
	page := t.measure(b, operations[1].prepare(b, t.town, 0))
	refresh := t.refresh(b)
	fmt.Printf("  At %d a second, uploads take %.0f read units a second, an item of counters gives %.0f, and first pages take %.0f.\n",
		uploadsPerSecond, uploadsPerSecond*upload.ReadUnits, refreshes*refresh.ReadUnits/refresh.ItemsRead, boardCache.Copies/boardCache.Seconds*page.ReadUnits)
}

// laneShares gives the share of the players in each lane, and on the commonest score.
func laneShares(b *testing.B, t meteredTown) (shares []float64, commonest float64) {
	deal, err := t.Services.Daily.OpenedDeal(b.Context(), today)
	check(b, err)
	board, err := t.Services.Daily.Board(b.Context(), deal.Date, challenge.Page{Limit: 1})
	check(b, err)
	shares = make([]float64, deal.Lanes)
	for _, row := range board.Distribution {
		share := float64(row.Count) / float64(board.Players)
		shares[(row.Moves+row.CardsLeft)%deal.Lanes] += share
		commonest = max(commonest, share)
	}
	return shares, commonest
}

func units(perSecond float64) string {
	if math.IsInf(perSecond, 0) || math.IsNaN(perSecond) {
		return "-"
	}
	return fmt.Sprintf("%.0f", perSecond)
}

// What players do is assumed; the requests that it causes follow site/src.
const (
	newShare      = 0.05
	signedInShare = 0.20
	gameSeconds   = 300
	// A signed-in player's profile is fetched on each of two visits, and a guest's weekly.
	refreshes = 2*signedInShare + (1-signedInShare)/7
	// saveSeconds is batchMs in site/src/account/checkpoints/batch.ts.
	saveSeconds = 60
	// Each release, one a month, is fetched whole by every player.
	downloadShare        = newShare + 1.0/30
	siteFiles, siteBytes = 50, 900_000
)

var (
	// Two dates are being played at any time, through some 50 of CloudFront's caches.
	dealCache  = cost.Cache{Copies: 2 * 50, Seconds: 3600}
	boardCache = cost.Cache{Copies: 2 * 50, Seconds: 5}
	// Two functions rank, each with some five instances at a million players.
	counterCache = cost.Cache{Copies: 2 * 2 * 5, Seconds: challenge.DynamoLag.Seconds()}
)

// playersDay measures each request that the site makes.
func playersDay(b *testing.B, t meteredTown, saveSeconds float64) (day []cost.Request) {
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
	upload := add("upload", 1, 1, t.upload(token, 0))
	upload.KeptBytes = upload.StoredBytes["RESULT"] + upload.StoredBytes["ENTRY"] + monthLineBytes
	add("board", 2, 0.5, get("/daily/"+today+"/leaderboard?limit=10")).Cache = boardCache
	add("own rank", 0.5, 0.5, get("/me/results/"+today))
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
	return append(day,
		cost.Request{Name: "counters' refresh", PerPlayer: 2.5, Cache: counterCache, Inner: true, Usage: t.refresh(b), MemoryGB: 0.75},
		cost.Request{Name: "release check", PerPlayer: 2},
		cost.Request{Name: "site's files", PerPlayer: downloadShare * siteFiles, ReplyBytes: siteBytes / siteFiles})
}

// monthLineBytes is a day's line in a month's summary, with its share of the rest.
const monthLineBytes = 25

func printBill(b *testing.B, few, many meteredTown) {
	const thousand, million = 1e3, 1e6
	day := playersDay(b, many, saveSeconds)
	small, large := cost.Monthly(thousand, playersDay(b, few, saveSeconds)), cost.Monthly(million, day)
	rows := []string{"request|a player|calls|read units|write units|reply bytes|kept bytes|adds at a million"}
	for i, r := range day {
		without := cost.Monthly(million, slices.Delete(slices.Clone(day), i, i+1))
		rows = append(rows, fmt.Sprintf("%s|%.2f|%g|%g|%g|%.0f|%.0f|$%.0f",
			r.Name, r.PerPlayer, r.Calls, r.ReadUnits, r.WriteUnits, r.ReplyBytes, r.KeptBytes, large.Total()-without.Total()))
	}
	printTable("A player's day", rows...)
	rows = []string{"|a thousand players a day|a million"}
	for _, line := range cost.Prices {
		rows = append(rows, fmt.Sprintf("%s|$%.2f|$%.0f", line.Name, small.Dollars(line), large.Dollars(line)))
	}
	printTable("The twelfth month's bill", append(rows,
		fmt.Sprintf("total|$%.2f|$%.0f", small.Total(), large.Total()),
		fmt.Sprintf("total if games were saved every 10 s||$%.0f", cost.Monthly(million, playersDay(b, many, 10)).Total()))...)
}

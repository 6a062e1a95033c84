package bench_test

import (
	"fmt"
	"math"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/bench/cost"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/testkit/crowd"
)

// rush is what the work of a rush was measured to ask of the table.
type rush struct {
	shards int
	// firstUpload is an instance's first for a date: it finds an empty board, and reads the deal and the counters.
	firstUpload                                          cost.Usage
	upload, ownRank, counters, leaders, names, laterPage cost.Usage
	// laneShares is the share of the crowd in each lane, and commonest that on one score.
	laneShares []float64
	commonest  float64
}

func measureRush(b testing.TB, t meteredTown) rush {
	deal, err := t.Services.Challenges.Named(b.Context(), "today")
	check(b, err)
	board, err := t.Services.Boards.Board(b.Context(), deal, "", leaderboard.Page{Limit: 1})
	check(b, err)
	r := rush{shards: deal.Shards, laneShares: make([]float64, deal.Lanes)}
	for _, row := range board.Distribution {
		share := float64(row.Count) / float64(board.Players)
		r.laneShares[(row.Moves+row.CardsLeft)%deal.Lanes] += share
		r.commonest = max(r.commonest, share)
	}
	r.counters, r.leaders = t.refresh(b)
	r.names = t.measure(b, firstPage.prepare(b, t.town, 0)).Usage
	r.laterPage = t.measure(b, t.secondPage()).Usage
	r.ownRank = t.measure(b, ownRank.prepare(b, t.town, 0)).Usage
	r.upload = t.measure(b, upload.prepare(b, t.town, 0)).Usage

	t.Clock.Set(today + "T10:00:00Z")
	t.day = crowd.Fetch(t.Client, (deal.Date + 1).String())
	fresh := t.newInstance(b)
	r.firstUpload = fresh.measure(b, upload.prepare(b, fresh.town, 0)).Usage
	return r
}

func (t meteredTown) secondPage() *http.Request {
	const path = "/daily/" + today + "/leaderboard"
	return newRequest(http.MethodGet, path+"?cursor="+t.Get(path).Text("next"), "", nil)
}

// peak is the busiest second of a rush, the one in which its date opens. No
// instance has read anything of the date yet, so all do at once what they later
// spread over their lag. tied is the share of players on one score, beyond the crowd's own.
func (r rush) peak(uploadsPerSecond, tied float64) cost.Peak {
	// As many instances again are taken to be showing ranks and boards.
	instances := uploadsPerSecond * cost.Request{Usage: r.upload}.Seconds()
	pages := boardCache.Copies / boardCache.Seconds
	shares := slices.Clone(r.laneShares)
	for i := range shares {
		shares[i] *= 1 - tied
	}
	shares[0] += tied
	// Every upload writes what one to an empty board does, and reads what any does.
	opening := cost.Usage{ByKind: map[string]cost.Units{}}
	firstReads := cost.Usage{ByKind: map[string]cost.Units{}}
	for kind, units := range r.firstUpload.ByKind {
		usual := r.upload.ByKind[kind]
		opening.ByKind[kind] = cost.Units{Reads: usual.Reads, Writes: max(units.Writes, usual.Writes)}
		firstReads.ByKind[kind] = cost.Units{Reads: units.Reads - usual.Reads}
	}
	return cost.Peak{
		UploadsPerSecond: uploadsPerSecond, Upload: opening, Shards: r.shards, LaneShares: shares,
		Reading: []cost.Rate{
			{PerSecond: 2 * instances, Usage: firstReads},
			{PerSecond: instances, Usage: r.leaders},
			{PerSecond: ownRanksPerPlayer * uploadsPerSecond, Usage: r.ownRank},
			{PerSecond: pages, Usage: r.names, SamePlayers: true},
			{PerSecond: pages, Usage: r.laterPage, SamePlayers: true},
		},
	}
}

// rushPlayers gives each of the most shards as many entries as a page asks it for.
const rushPlayers = 2500

func TestTheAdvisedSettingsKeepEveryPartitionWithinItsLimits(t *testing.T) {
	page, err := os.ReadFile("../docs/running/cost.md")
	check(t, err)
	advice := regexp.MustCompile(`(?m)^\| ([\d,]+) \| (usual|all the same) \| (\d+)[^|]* \| ([\d,]+)[^|]* \|$`).FindAllStringSubmatch(string(page), -1)
	if len(advice) < 2 {
		t.Fatalf("found the advice %q", advice)
	}
	number := func(text string) int {
		n, err := strconv.Atoi(strings.ReplaceAll(text, ",", ""))
		check(t, err)
		return n
	}
	rushes := map[int]rush{}
	for _, row := range advice {
		rate, shards, warmed := number(row[1]), number(row[3]), number(row[4])
		if _, measured := rushes[shards]; !measured {
			rushes[shards] = measureRush(t, newMeteredTown(t, rushPlayers, shards))
		}
		peak := rushes[shards].peak(float64(rate), map[string]float64{"usual": 0, "all the same": 1}[row[2]])
		if !peak.FitsWarmed(warmed) {
			t.Errorf("%s leaves a partition with %+v", row[0], peak.BusiestPartition(warmed/cost.PartitionWriteUnits))
		}
	}
}

func printPeak(b *testing.B) {
	rows := []string{"a second|commonest score|shards|conflicts|table's writes|its reads|busiest of 40 partitions' writes|its reads|warm throughput"}
	for _, shards := range []int{16, 32, 64, 100} {
		measured := measureRush(b, newMeteredTown(b, rushPlayers, shards))
		for _, at := range []struct{ rate, tied float64 }{{1000, 0}, {2000, 0}, {2000, 0.5}, {2000, 1}} {
			peak := measured.peak(at.rate, at.tied)
			table, busiest := peak.Table(), peak.BusiestPartition(40)
			rows = append(rows, fmt.Sprintf("%g|%.0f%%|%d|%.1f%%|%s|%s|%s|%s|%s", at.rate, 100*max(at.tied, measured.commonest), shards, 100*peak.ConflictRate(),
				units(table.Writes), units(table.Reads), units(busiest.Writes), units(busiest.Reads), units(peak.WarmWriteUnits())))
		}
	}
	printTable("The busiest second of a rush of uploads, in units (-: cannot be served)", rows...)
}

func units(perSecond float64) string {
	if math.IsInf(perSecond, 0) || math.IsNaN(perSecond) {
		return "-"
	}
	return fmt.Sprintf("%.0f", perSecond)
}

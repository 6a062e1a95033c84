package server

import (
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/account"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/server/datafolder"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

func playerCommand(f *adminFlags) *cobra.Command {
	group, sub := f.group("player", "Find a player, and show, export or delete them", `  pyramid admin player find ibis
  pyramid admin player export 7gq2mxk4pd0c9r1v > ibis.json`)
	f.printsJSON(
		sub(datafolder.Look, "find TEXT", "List the players whose name holds a text, or whose id it is, here or at their host", task.findPlayers),
		sub(datafolder.Look, "show PLAYER", "Sum up the player who has an id, or a name that nobody else has", task.showPlayer),
	)
	sub(datafolder.Look, "export PLAYER", "Print all that is stored of a player, as their own download has it", task.exportPlayer)
	sub(datafolder.Change, "delete ID", "Delete a player, as if they had asked. It cannot be undone", task.deletePlayer)
	return group
}

func leagueCommand(f *adminFlags) *cobra.Command {
	group, sub := f.group("league", "List and close leagues", "")
	f.printsJSON(sub(datafolder.Look, "list", "List the leagues, oldest first", task.listLeagues))
	sub(datafolder.Change, "close ID", "Close a league, as its owner could. It cannot be undone", task.closeLeague)
	return group
}

func (t task) findPlayers() error {
	found, err := t.Players.Find(t.Context(), t.args[0])
	if err != nil {
		return err
	}
	return printList(t, found, fmt.Sprintf("No player has the name or the id %q.", t.args[0]), "PLAYER\tSINCE\tMARKS\tNAME", func(who player.Profile) string {
		return fmt.Sprintf("%s\t%s\t%s\t%q", who.ID, who.CreatedAt.Format(time.DateOnly), marksOf(who), who.Name)
	})
}

func marksOf(who player.Profile) string {
	var marks []string
	add := func(holds bool, mark string) {
		if holds {
			marks = append(marks, mark)
		}
	}
	add(who.Anonymous, "unnamed")
	add(who.Hidden, "name hidden")
	add(who.Marks.Unlisted, "unlisted")
	add(who.Host.HostID != "", "of host "+who.Host.HostID)
	add(who.MergedInto != "", "merged into "+who.MergedInto)
	if marks == nil {
		return "-"
	}
	return strings.Join(marks, ", ")
}

// namedPlayer finds the player whom the command names: by an id, or by a whole name or a host's id for them that no other has.
func (t task) namedPlayer() (player.Session, error) {
	text := t.args[0]
	if randomcode.IsID(text) {
		if who, err := t.Players.AsOperator(t.Context(), text); !problem.Is(err, problem.NotFound) {
			return who, err
		}
	}
	found, err := t.Players.Find(t.Context(), text)
	if err != nil {
		return player.Session{}, err
	}
	var ids []string
	for _, who := range found {
		if strings.EqualFold(who.Name, strings.TrimSpace(text)) || who.Host.Subject == text {
			ids = append(ids, who.ID)
		}
	}
	switch {
	case len(found) == 0:
		return player.Session{}, player.NoSuchPlayer(text)
	case len(ids) != 1:
		return player.Session{}, fmt.Errorf("%.80q does not name exactly one player: give an id, of those that pyramid admin player find lists for it", text)
	}
	return t.Players.AsOperator(t.Context(), ids[0])
}

// namedExport is all that is stored of the player whom the command names.
func (t task) namedExport() (account.Export, error) {
	who, err := t.namedPlayer()
	if err != nil {
		return account.Export{}, err
	}
	return t.Accounts.WholeExport(t.Context(), who)
}

// playerSummary is a profile, with how much else there is.
type playerSummary struct {
	player.Profile
	Devices    int `json:"devices"`
	Passkeys   int `json:"passkeys"`
	Dailies    int `json:"dailies"`
	Bonuses    int `json:"bonuses"`
	Challenges int `json:"challenges"`
	// LatestResult is the id of the last daily's.
	LatestResult string   `json:"latestResult,omitempty"`
	Leagues      []string `json:"leagues"`
}

func (t task) showPlayer() error {
	all, err := t.namedExport()
	if err != nil {
		return err
	}
	sum := playerSummary{all.Player, len(all.Devices), len(all.Passkeys), len(all.Results), len(all.BonusResults), len(all.Challenges), "", []string{}}
	if len(all.Results) > 0 {
		sum.LatestResult = all.Results[0].ID
	}
	for _, joined := range all.Leagues {
		sum.Leagues = append(sum.Leagues, joined.ID)
	}
	if t.flags.asJSON {
		return terminal.PrintJSON(t.OutOrStdout(), sum)
	}
	rows := tabwriter.NewWriter(t.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintf(rows, "player\t%s\nname\t%q\nsince\t%s\nmarks\t%s\n", sum.ID, sum.Name, sum.CreatedAt.Format(time.DateOnly), marksOf(sum.Profile))
	if sum.Host.HostID != "" {
		fmt.Fprintf(rows, "id at the host\t%q\n", sum.Host.Subject)
	}
	fmt.Fprintf(rows, "devices\t%d\npasskeys\t%d\ndailies\t%d\nbonuses\t%d\nchallenges\t%d\n", sum.Devices, sum.Passkeys, sum.Dailies, sum.Bonuses, sum.Challenges)
	if sum.LatestResult != "" {
		fmt.Fprintf(rows, "latest result\t%s\n", sum.LatestResult)
	}
	for _, joined := range all.Leagues {
		fmt.Fprintf(rows, "league\t%s %q\n", joined.ID, joined.Name)
	}
	return rows.Flush()
}

func (t task) exportPlayer() error {
	all, err := t.namedExport()
	if err != nil {
		return err
	}
	return terminal.PrintJSON(t.OutOrStdout(), all)
}

// deletePlayer takes no name, since anyone can take any name, and running it again could find somebody else.
func (t task) deletePlayer() error {
	if !randomcode.IsID(t.args[0]) {
		return fmt.Errorf("%.80q is not a player's id, and only an id will do to delete one: pyramid admin player find lists them", t.args[0])
	}
	who, err := t.Players.AsOperator(t.Context(), t.args[0])
	if err != nil {
		return err
	}
	if err := t.Accounts.Delete(t.Context(), who); err != nil {
		return fmt.Errorf("%w. Run the same command again to finish the deletion", t.cause(err))
	}
	t.say("Player %s, %q, is deleted.", who.ID, who.Name)
	return nil
}

func (t task) listLeagues() error {
	leagues, err := t.Leagues.All(t.Context())
	if err != nil {
		return err
	}
	return printList(t, leagues, "There is no league.", "LEAGUE\tSINCE\tMEMBERS\tOWNER\tNAME", func(listed league.Listed) string {
		return fmt.Sprintf("%s\t%s\t%d\t%s\t%q", listed.ID, listed.CreatedAt.Format(time.DateOnly), listed.MemberCount, listed.OwnerID, listed.Name)
	})
}

func (t task) closeLeague() error {
	closed, err := t.Leagues.CloseAsOperator(t.Context(), t.args[0])
	if err != nil {
		return err
	}
	t.say("League %s, %q, is closed. It had %s, whose results stay.", closed.ID, closed.Name, terminal.Counted(closed.MemberCount, "member"))
	return nil
}

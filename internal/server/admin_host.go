package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/player/host"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/server/datafolder"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/terminal"
	"github.com/pyramid-daily/pyramid/internal/textfile"
)

// maxKeyFile is far more than any key takes.
const maxKeyFile = 64 << 10

type hostFlags struct {
	origins             []string
	keyFile             string
	newKey, deleteUsers bool
}

func hostCommand(f *adminFlags) *cobra.Command {
	var h hostFlags
	group, sub := f.group("host", "Register the sites that sign their own users in", `  pyramid admin host add "Games Portal" --origin https://portal.example
  pyramid admin host change "Games Portal" --new-key`)
	add := sub(datafolder.Begin, "add NAME", "Register a host, and print its id and, this once, its private key", h.add)
	change := sub(datafolder.Change, "change HOST", "Replace a host's origins or its key, and keep its users", h.change)
	list := sub(datafolder.Look, "list", "List the hosts", task.listHosts)
	remove := sub(datafolder.Change, "remove HOST", "Remove a host, and sign all its users out", h.remove)
	for _, cmd := range []*cobra.Command{add, change} {
		cmd.Flags().StringSliceVar(&h.origins, "origin", nil, "the `URL` of the host's pages, like https://portal.example; repeat it for each")
		cmd.Flags().StringVar(&h.keyFile, "public-key", "", "take the host's own public key, P-256 as PEM, from this `FILE`")
	}
	f.printsJSON(add, change, list)
	change.Flags().BoolVar(&h.newKey, "new-key", false, "make a new key, and print its private half")
	change.MarkFlagsMutuallyExclusive("new-key", "public-key")
	change.MarkFlagsOneRequired("origin", "new-key", "public-key")
	remove.Flags().BoolVar(&h.deleteUsers, "delete-users", false, "also delete its users, as if each had asked")
	return group
}

// keys returns the public key that was given, or else a new pair if one is wanted.
func (h *hostFlags) keys(t task, wanted bool) (public, private string, _ error) {
	if !t.Flags().Changed("public-key") {
		if !wanted {
			return "", "", nil
		}
		return host.NewKey()
	}
	file, err := terminal.OpenFile(t.Command, h.keyFile)
	if err != nil {
		return "", "", fmt.Errorf("--public-key: %w", err)
	}
	defer file.Close()
	text, err := io.ReadAll(textfile.WithLF(textfile.NewReader(io.LimitReader(terminal.Interruptible(t.Context(), file), maxKeyFile))))
	if err == nil {
		public, err = host.TidyKey(string(text))
	}
	if err != nil {
		return "", "", fmt.Errorf("%s: %w", terminal.FileName(h.keyFile), err)
	}
	return public, "", nil
}

func (h *hostFlags) add(t task) error {
	if len(h.origins) == 0 {
		return terminal.UsageError(t.Command, errors.New("say where the host's pages are, like --origin https://portal.example"))
	}
	public, private, err := h.keys(t, true)
	if err != nil {
		return err
	}
	added, err := t.Hosts.Add(t.Context(), t.args[0], h.origins, public)
	if err != nil {
		return err
	}
	return t.printHost(added, private)
}

func (h *hostFlags) change(t task) error {
	id, err := t.hostID()
	if err != nil {
		return err
	}
	public, private, err := h.keys(t, h.newKey)
	if err != nil {
		return err
	}
	changed, err := t.Hosts.Change(t.Context(), id, func(stored *host.Host) {
		stored.PublicKey = cmp.Or(public, stored.PublicKey)
		if t.Flags().Changed("origin") {
			stored.Origins = h.origins
		}
	})
	if err != nil {
		return err
	}
	return t.printHost(changed, private)
}

func (t task) printHost(shown host.Host, privateKey string) error {
	if t.flags.asJSON {
		return terminal.PrintJSON(t.OutOrStdout(), struct {
			host.Host
			PrivateKey string `json:"privateKey,omitempty"`
		}{shown, privateKey})
	}
	t.say("Host %q has the id %s, and its pages are at %s.", shown.Name, shown.ID, strings.Join(shown.Origins, " and "))
	if privateKey != "" {
		t.say("It signs its tokens with this key, which is not stored and cannot be shown again:\n\n%s", privateKey)
	}
	return nil
}

func (t task) listHosts() error {
	hosts, err := t.Hosts.List(t.Context())
	if err != nil {
		return err
	}
	return printList(t, hosts, "No host is registered.", "HOST\tORIGINS\tNAME", func(listed host.Host) string {
		return fmt.Sprintf("%s\t%s\t%q", listed.ID, strings.Join(listed.Origins, " "), listed.Name)
	})
}

// hostID finds the host that the command names, by its id or by a name that no other has.
func (t task) hostID() (string, error) {
	hosts, err := t.Hosts.List(t.Context())
	hosts = slices.DeleteFunc(hosts, func(h host.Host) bool { return h.ID != t.args[0] && h.Name != t.args[0] })
	switch {
	case err != nil:
		return "", err
	case len(hosts) == 0:
		return "", problem.New(problem.NotFound, "there is no host %.80q: pyramid admin host list shows them", t.args[0])
	case len(hosts) > 1:
		return "", fmt.Errorf("%d hosts have the name %q: give the id, which pyramid admin host list shows", len(hosts), t.args[0])
	}
	return hosts[0].ID, nil
}

// remove takes the host away first, so that no user is made behind the deletions.
// Its id still finds its users afterwards.
func (h *hostFlags) remove(t task) error {
	id, lookupErr := t.hostID()
	switch {
	case lookupErr == nil:
		if err := t.Hosts.Remove(t.Context(), id); err != nil {
			return err
		}
		t.say("Host %s is removed, and its users are signed out.", id)
	case h.deleteUsers && problem.Is(lookupErr, problem.NotFound):
		id = t.args[0]
	default:
		return lookupErr
	}
	if !h.deleteUsers {
		t.say("Their players and results stay. To delete them, run: pyramid admin host remove %s --delete-users", id)
		return nil
	}
	deleted, err := t.deleteUsersOf(id)
	switch {
	case err != nil:
		return fmt.Errorf("%w. To delete the remaining users, run: pyramid admin host remove %s --delete-users", t.cause(err), id)
	case deleted == 0 && lookupErr != nil:
		return lookupErr
	}
	t.say("Deleted %s.", terminal.Counted(deleted, "user"))
	return nil
}

func (t task) deleteUsersOf(hostID string) (deleted int, _ error) {
	var players []string
	err := t.table.Each(t.Context(), func(item store.Item) error {
		if of, playerID, isUser := player.HostedAt(item); isUser && of == hostID {
			players = append(players, playerID)
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	for _, id := range players {
		user, err := t.Players.AsOperator(t.Context(), id)
		if problem.Is(err, problem.NotFound) {
			continue
		}
		if err == nil {
			err = t.Accounts.Delete(t.Context(), user)
		}
		if err != nil {
			return deleted, err
		}
		deleted++
	}
	return deleted, nil
}

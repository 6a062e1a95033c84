package player

import (
	"context"
	"crypto/rand"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pyramid-daily/pyramid/internal/player/host"
	"github.com/pyramid-daily/pyramid/internal/player/names"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// A host's user has no devices. Their token is a pass, which is the same on every
// page for one period of the clock and works until the end of the next. So most
// page views store nothing, and a game can outlast the host's own short token.
const passPeriod = 12 * time.Hour

const hostUserPrefix = "HOSTUSER#"

var (
	// ErrHosted refuses what would let a host's user in without their host, or a host reach another's player.
	ErrHosted error = problem.New(problem.Forbidden, "a host's user signs in only through that host, and cannot be merged with another player")

	errPassEnded   = problem.New(problem.Unauthorized, "the token has run out or is unknown: trade a new token of the host's for another").WithReason("expired")
	errHostRemoved = problem.New(problem.Unauthorized, "the host of this token has been removed").WithReason("unknown_host")
	errNotTraded   = problem.New(problem.Unauthorized, `that is a JWT, not a player's token: trade a host's token for one, as "hostToken" in POST /tokens`)
)

// HostUser says whose user a player is.
type HostUser struct {
	HostID string `json:"id"`
	// Subject is the host's id for them. Only they and their host are shown it.
	Subject string `json:"sub"`
}

// storedHosting is the part of a profile that only a host's user has.
type storedHosting struct {
	HostUser
	// NameHash is of the last name that the host gave, so that only a new one replaces the player's own choice.
	NameHash string `json:"nameHash,omitempty"`
	// Salt and the server's secret together give the passes, so that neither does alone.
	Salt   string       `json:"salt"`
	Passes []storedPass `json:"passes"`
}

type storedPass struct {
	Hash      string    `json:"hash"`
	ExpiresAt time.Time `json:"expiresAt"`
}

// passHash includes the host's key, so that replacing a key that has leaked ends what it was used for.
func passHash(token string, of host.Host) string { return randomcode.Hash(token + of.PublicKey) }

// storedHostUser leads from a host's user to their player.
type storedHostUser struct {
	PlayerID string `json:"playerId"`
}

func (u HostUser) key() store.Key {
	return store.Key{Partition: hostUserPrefix + u.HostID + "#" + randomcode.Hash(u.Subject), Sort: "USER"}
}

// HostedAt tells, in a scan of the table, of the one item that each host's user has.
func HostedAt(item store.Item) (hostID, playerID string, ok bool) {
	rest, ok := strings.CutPrefix(item.Partition, hostUserPrefix)
	if !ok {
		return "", "", false
	}
	hostID, _, _ = strings.Cut(rest, "#")
	record, err := store.Decode[storedHostUser](item)
	return hostID, record.Value.PlayerID, err == nil
}

// Pass is what a host's token is traded for.
type Pass struct {
	Credentials
	HostID    string    `json:"host"`
	ExpiresAt time.Time `json:"expiresAt"`
}

// SignInHosted gives a pass of a host's user's player, who is made on first use. The
// operator trusts the host, and all its users may come from one address, so no limit counts them.
func (s *Service) SignInHosted(ctx context.Context, user host.User, anonymous bool) (pass Pass, err error) {
	err = store.Retry(ctx, func() error {
		profile, changes, err := s.hostedProfile(ctx, HostUser{user.Host.ID, user.Subject})
		if err != nil {
			return err
		}
		renamed, hidden := profile.Value.followName(user.Name), anonymous && !profile.Value.Anonymous
		profile.Value.Anonymous = profile.Value.Anonymous || anonymous
		var isNew bool
		if pass, isNew = s.keepPass(&profile, user.Host); !isNew && !renamed && !hidden {
			return nil
		}
		if profile.Exists() {
			if err := admitWrite(ctx, profile, s.Now()); err != nil {
				return err
			}
		}
		return s.Table.Write(ctx, append(changes, saveProfile(profile))...)
	})
	return pass, err
}

// hostedProfile returns a user's profile. With a new one comes the change that makes
// it theirs, which fails for all but one of several first uses.
func (s *Service) hostedProfile(ctx context.Context, user HostUser) (profile profileRecord, _ []store.Change, _ error) {
	link, err := store.Load[storedHostUser](ctx, s.Table, user.key())
	if err == nil && link.Exists() {
		profile, err = store.Load[storedProfile](ctx, s.Table, profileKey(link.Value.PlayerID))
	}
	if err != nil || profile.Value.Hosting.HostUser == user {
		return profile, nil, err
	}
	link.Value.PlayerID = randomcode.NewID()
	return store.NewRecord(profileKey(link.Value.PlayerID), storedProfile{
		Name: names.MakeUp(), CreatedAt: s.now(), SignedIn: true, Hosting: storedHosting{HostUser: user, Salt: rand.Text()},
	}), []store.Change{link.Save()}, nil
}

// Many sites know a user by an e-mail address, and that user has not chosen to publish it.
var mailAddress = regexp.MustCompile(`\S@\S+\.\S`)

// followName takes the name that a host gives, if it is a new one.
func (p *storedProfile) followName(given string) (changed bool) {
	if given == "" || randomcode.Hash(given) == p.Hosting.NameHash {
		return false
	}
	name, err := names.Check(given)
	if err != nil || mailAddress.MatchString(name) {
		name = names.MakeUp()
	}
	p.Name, p.Hosting.NameHash = name, randomcode.Hash(given)
	return true
}

// keepPass returns this period's pass, and adds it to the profile if it is new.
func (s *Service) keepPass(profile *profileRecord, of host.Host) (_ Pass, isNew bool) {
	now, hosting := s.now(), &profile.Value.Hosting
	expiresAt := now.Truncate(passPeriod).Add(2 * passPeriod)
	secret := randomcode.Keyed(s.SigningSecret, fmt.Sprintln("pass", hosting.Salt, expiresAt.Unix(), of.PublicKey))
	// The host's id is in the token so that the host and the profile can be read at once.
	token := makeToken(Owner(profile.Key), fmt.Sprintf("%s_%x", of.ID, secret[:16]))
	if isNew = !hosting.admits(token, of, now); isNew {
		hosting.Passes = slices.DeleteFunc(hosting.Passes, func(old storedPass) bool { return !now.Before(old.ExpiresAt) })
		hosting.Passes = append(hosting.Passes, storedPass{passHash(token, of), expiresAt})
	}
	return Pass{Credentials{public(*profile), token}, of.ID, expiresAt}, isNew
}

func (h storedHosting) admits(token string, of host.Host, now time.Time) bool {
	hash := passHash(token, of)
	return slices.ContainsFunc(h.Passes, func(pass storedPass) bool { return pass.Hash == hash && now.Before(pass.ExpiresAt) })
}

// hostOfPass is "" for a device's token.
func hostOfPass(token string) string {
	if parts := strings.SplitN(token, "_", 4); len(parts) == 3 && randomcode.IsID(parts[1]) {
		return parts[1]
	}
	return ""
}

func (s *Service) authenticatePass(ctx context.Context, token string) (Session, error) {
	var of host.Host
	var profile profileRecord
	var reads errgroup.Group
	reads.Go(func() (err error) {
		of, err = s.Hosts.Find(ctx, hostOfPass(token))
		return err
	})
	reads.Go(func() (err error) {
		profile, err = store.Load[storedProfile](ctx, s.Table, profileKey(tokenOwner(token)))
		return err
	})
	switch err := reads.Wait(); {
	case err != nil:
		return Session{}, err
	case of.ID == "":
		return Session{}, errHostRemoved
	case !profile.Value.Hosting.admits(token, of, s.Now()):
		return Session{}, errPassEnded
	}
	return newSession(profile, deviceRecord{}), nil
}

// IsHosted reports whether the caller is a host's user.
func (s Session) IsHosted() bool { return s.Host.HostID != "" }

package player

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	// MaxDevices is how many devices a player keeps. One more signs the oldest out.
	MaxDevices = 50
	// CurrentDevice stands for the caller's own device.
	CurrentDevice = "current"

	devicePrefix   = "DEVICE#"
	deviceIDLength = 16
	// Stored data can hold any number of devices. These two bound a reply and a
	// write, while each sign-in brings such a player nearer to MaxDevices.
	maxDevicesRead = 1000
	maxEvictions   = store.MaxChanges - 10
)

// A token is the player's id, "_" and a secret. Its hash is the key of its
// device, so one read finds both the device and the profile.
func makeToken(id, secret string) string { return id + "_" + secret }

func tokenOwner(token string) string {
	id, _, _ := strings.Cut(token, "_")
	return id
}

func deviceKey(token string) store.Key {
	return Key(tokenOwner(token), devicePrefix+randomcode.Hash(token))
}

func deviceID(key store.Key) string { return key.Sort[len(devicePrefix):][:deviceIDLength] }

func deviceRange(playerID, idPrefix string, limit int) store.Range {
	return store.Range{Partition: AnyPartition + playerID, Prefix: devicePrefix + idPrefix, Limit: limit}
}

type storedDevice struct {
	// Label is the browser and system that signed in; see [Client.Label].
	Label     string    `json:"label"`
	CreatedAt time.Time `json:"createdAt"`
}

type deviceRecord = store.Record[storedDevice]

// Device is one holder of a token, as its player sees it.
type Device struct {
	ID        string    `json:"id"`
	Label     string    `json:"label"`
	CreatedAt time.Time `json:"createdAt"`
	// Current marks the calling device.
	Current bool `json:"current"`
}

func (s *Service) newDevice(token string, client Client) store.Change {
	return store.NewRecord(deviceKey(token), storedDevice{client.Label(), s.now()}).Save()
}

// addDevice makes a token work, together with the changes that use up whatever
// proved who its holder is. It fails with [store.ErrChanged] if those do.
func (s *Service) addDevice(ctx context.Context, token string, client Client, changes []store.Change) (Credentials, error) {
	id := tokenOwner(token)
	profile, err := s.loadForWrite(ctx, id)
	if err != nil {
		return Credentials{}, err
	}
	devices, err := s.devicesByAge(ctx, id)
	if err != nil {
		return Credentials{}, err
	}
	excess := min(max(len(devices)+1-MaxDevices, 0), maxEvictions)
	// The device that made a link code is in the write already, and in its owner's hand.
	devices = slices.DeleteFunc(devices, func(device deviceRecord) bool {
		return slices.ContainsFunc(changes, func(change store.Change) bool { return change.Key == device.Key })
	})
	for _, oldest := range devices[:excess] {
		changes = append(changes, store.Erasing(oldest.Key))
	}
	// Whoever signs in to a player who was merged away means to use them again.
	profile.Value.SignedIn, profile.Value.MergedInto = true, ""
	profile.Value.Anonymous = profile.Value.Anonymous || client.Anonymous
	// Saving the profile makes sign-ins take turns, so the count above holds.
	err = s.Table.Write(ctx, append(changes, s.newDevice(token, client), saveProfile(profile))...)
	return Credentials{Public{ID: id, Name: profile.Value.Name}, token}, err
}

// Devices lists the caller's devices, oldest first.
func (s *Service) Devices(ctx context.Context, caller Session) ([]Device, error) {
	records, err := s.devicesByAge(ctx, caller.ID)
	devices := make([]Device, len(records))
	for i, record := range records {
		devices[i] = Device{deviceID(record.Key), record.Value.Label, record.Value.CreatedAt, record.Key == caller.device.Key}
	}
	return devices, err
}

func (s *Service) devicesByAge(ctx context.Context, playerID string) ([]deviceRecord, error) {
	records, err := store.List[storedDevice](ctx, s.Table, deviceRange(playerID, "", maxDevicesRead))
	slices.SortStableFunc(records, func(a, b deviceRecord) int { return a.Value.CreatedAt.Compare(b.Value.CreatedAt) })
	return records, err
}

// SignOut ends the token of one of the caller's devices, and so its link codes.
// Another device also loses its draft of a recovery key, which nothing shows.
func (s *Service) SignOut(ctx context.Context, caller Session, id string) error {
	if caller.IsHosted() {
		return ErrHosted
	}
	if caller.IsDevice(id) {
		return s.Table.Write(ctx, store.Erasing(caller.device.Key))
	}
	errNoDevice := problem.New(problem.NotFound, "you have no such device")
	if !randomcode.IsID(id) {
		return errNoDevice
	}
	found, err := store.List[storedDevice](ctx, s.Table, deviceRange(caller.ID, id, 1))
	if err != nil {
		return err
	}
	if len(found) == 0 {
		return errNoDevice
	}
	return store.Retry(ctx, func() error {
		return s.changeWaysIn(ctx, caller, func(profile *storedProfile) (changes []store.Change, _ error) {
			if profile.Draft.DeviceID == id {
				changes = profile.endDraft()
			}
			return append(changes, store.Erasing(found[0].Key)), nil
		})
	})
}

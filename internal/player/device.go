package player

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/code"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// A token is the player's id, "_" and a random secret. Its hash is the key of
// its device, so one read finds both the device and the profile.
const (
	devicePrefix   = "DEVICE#"
	deviceIDLength = 16
)

// CurrentDevice stands for the caller's own device.
const CurrentDevice = "current"

type storedDevice struct {
	Label     string    `json:"label"`
	CreatedAt time.Time `json:"createdAt"`
}

// Device is one holder of a player's tokens.
type Device struct {
	ID string `json:"id"`
	storedDevice
	Current bool `json:"current"`
}

// Session is a caller whose token has been checked.
type Session struct {
	ID string
	storedProfile
	profile profileRecord
	device  store.Record[storedDevice]
}

// Public is the caller as they see themselves.
func (s Session) Public() Public { return Public{s.ID, s.Name} }

// IsDevice reports whether a device id names the calling device.
func (s Session) IsDevice(id string) bool { return id == CurrentDevice || id == deviceID(s.device.Key) }

func deviceID(key store.Key) string { return key.Sort[len(devicePrefix):][:deviceIDLength] }

func (s *Service) newDevice(id string, client Client) (token string, add store.Change) {
	token = id + "_" + rand.Text()
	return token, store.NewRecord(Key(id, devicePrefix+code.Hash(token)), storedDevice{client.Label(), s.now()}).Save()
}

// Authenticate finds the player that a token belongs to. Nothing is cached, so
// signing out takes effect at once.
func (s *Service) Authenticate(ctx context.Context, token string) (Session, error) {
	if id, _, _ := strings.Cut(token, "_"); code.IsID(id) {
		profile, device, err := store.LoadPair[storedProfile, storedDevice](ctx, s.Table, profileKey(id), Key(id, devicePrefix+code.Hash(token)))
		if err != nil || profile.Exists() && device.Exists() {
			return Session{id, profile.Value, profile, device}, err
		}
	}
	return Session{}, errSignedOut
}

var errSignedOut = problem.New(problem.Unauthorized, "the token is unknown, or its device has been signed out")

// AddDevice gives a player one more token, together with the changes that use
// up whatever proved who they are. It fails with [store.ErrChanged] if those do.
func (s *Service) AddDevice(ctx context.Context, id string, client Client, proof ...store.Change) (Credentials, error) {
	profile, err := store.Load[storedProfile](ctx, s.Table, profileKey(id))
	if err != nil {
		return Credentials{}, err
	}
	if err := admitWrite(ctx, profile, s.Now()); err != nil {
		return Credentials{}, err
	}
	token, add := s.newDevice(id, client)
	err = s.Table.Write(ctx, append(proof, add, saveProfile(profile))...)
	return Credentials{Public{id, profile.Value.Name}, token}, err
}

// Devices lists the caller's devices, oldest first.
func (s *Service) Devices(ctx context.Context, caller Session) ([]Device, error) {
	records, err := s.devices(ctx, caller.ID, "")
	devices := make([]Device, len(records))
	for i, record := range records {
		devices[i] = Device{deviceID(record.Key), record.Value, record.Key == caller.device.Key}
	}
	slices.SortFunc(devices, func(a, b Device) int { return a.CreatedAt.Compare(b.CreatedAt) })
	return devices, err
}

// SignOut ends the token of one of the caller's devices.
func (s *Service) SignOut(ctx context.Context, caller Session, id string) error {
	if caller.IsDevice(id) {
		return s.Table.Write(ctx, store.Erasing(caller.device.Key))
	}
	if code.IsID(id) {
		records, err := s.devices(ctx, caller.ID, id)
		if err != nil {
			return err
		}
		if len(records) > 0 {
			return s.Table.Write(ctx, store.Erasing(records[0].Key))
		}
	}
	return problem.New(problem.NotFound, "you have no such device")
}

func (s *Service) signOutOthers(ctx context.Context, caller Session) error {
	devices := store.Range{Partition: caller.device.Key.Partition, Prefix: devicePrefix}
	return store.EachPage(ctx, s.Table, devices, func(page []store.Record[storedDevice]) error {
		var changes []store.Change
		for _, device := range page {
			if device.Key != caller.device.Key {
				changes = append(changes, store.Erasing(device.Key))
			}
		}
		return s.Table.Write(ctx, changes...)
	})
}

func (s *Service) devices(ctx context.Context, id, idPrefix string) ([]store.Record[storedDevice], error) {
	return store.List[storedDevice](ctx, s.Table, store.Range{Partition: Key(id, "").Partition, Prefix: devicePrefix + idPrefix})
}

// User agents name the browsers that they imitate too, so order matters here.
var (
	browserMarks = [][2]string{
		{"Edg", "Edge"}, {"OPR/", "Opera"}, {"SamsungBrowser/", "Samsung Internet"}, {"Firefox/", "Firefox"},
		{"FxiOS/", "Firefox"}, {"Chrome/", "Chrome"}, {"CriOS/", "Chrome"}, {"Safari/", "Safari"},
	}
	systemMarks = [][2]string{
		{"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Android", "Android"}, {"CrOS", "ChromeOS"},
		{"Windows", "Windows"}, {"Macintosh", "Mac"}, {"Linux", "Linux"},
	}
)

// Label describes the client well enough for its owner to know it in a list.
func (c Client) Label() string {
	var parts []string
	for _, marks := range [][][2]string{browserMarks, systemMarks} {
		if i := slices.IndexFunc(marks, func(mark [2]string) bool { return strings.Contains(c.UserAgent, mark[0]) }); i >= 0 {
			parts = append(parts, marks[i][1])
		}
	}
	if parts == nil {
		return "Another program"
	}
	return strings.Join(parts, " on ")
}

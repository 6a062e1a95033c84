package control

import (
	"bufio"
	"context"
	"encoding/gob"
	"errors"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// Server is what a running server offers on its socket.
type Server struct {
	Table store.Table
	// Secret gives the one that the dailies are being dealt with.
	Secret func() string
	// Reload makes the server forget what it has read, as a restart would.
	Reload func(context.Context) error
}

// Listen answers on a data folder's socket until stop is called. The caller must
// have that folder's table open, which shows that no other server is there.
func (s Server) Listen(dataDir string) (stop func() error, err error) {
	folder := filepath.Join(dataDir, folderName)
	if err := removeFolder(folder); err != nil {
		return nil, err
	}
	if err := os.Mkdir(folder, 0o700); err != nil {
		return nil, err
	}
	var listener net.Listener
	err = withAddress(dataDir, func(address string) (err error) {
		listener, err = net.Listen("unix", address)
		return err
	})
	if err != nil {
		return nil, err
	}
	server := &http.Server{Handler: s.routes(folder)}
	go func() { _ = server.Serve(listener) }() // It ends with Close.
	return func() error { return errors.Join(server.Close(), removeFolder(folder)) }, nil
}

// removeFolder clears away what a server leaves when it is killed. It fails rather
// than remove anything else that has the folder's name, or lies in it.
func removeFolder(folder string) error {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		if name := entry.Name(); name == socketName || strings.HasPrefix(name, snapshotPrefix) {
			// If this fails, so does removing the folder.
			_ = os.Remove(filepath.Join(folder, name))
		}
	}
	if err != nil {
		return err
	}
	return os.Remove(folder)
}

func (s Server) routes(folder string) http.Handler {
	mux := http.NewServeMux()
	mux.Handle(getPath, answer(func(ctx context.Context, keys []store.Key) ([]store.Item, error) { return s.Table.Get(ctx, keys...) }))
	mux.Handle(queryPath, answer(s.Table.Query))
	mux.Handle(writePath, answer(func(ctx context.Context, changes []store.Change) (nothing, error) {
		return false, s.Table.Write(ctx, changes...)
	}))
	mux.Handle(healthPath, answer(func(ctx context.Context, _ nothing) (nothing, error) { return false, s.Table.Health(ctx) }))
	mux.Handle(secretPath, answer(func(context.Context, nothing) (string, error) { return s.Secret(), nil }))
	mux.Handle(reloadPath, answer(func(ctx context.Context, _ nothing) (nothing, error) { return false, s.Reload(ctx) }))
	mux.HandleFunc(eachPath, func(w http.ResponseWriter, r *http.Request) {
		if err := s.sendSnapshot(w, r, folder); err != nil {
			refuse(w, err)
		}
	})
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		refuse(w, errors.New("it is of another release: use its own pyramid command, or stop it"))
	})
	return mux
}

func answer[In, Out any](work func(context.Context, In) (Out, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var input In
		if err := gob.NewDecoder(r.Body).Decode(&input); err != nil {
			refuse(w, err)
			return
		}
		output, err := work(r.Context(), input)
		if err != nil {
			refuse(w, err)
			return
		}
		_ = gob.NewEncoder(w).Encode(output) // The caller notices a reply that is cut short.
	}
}

func refuse(w http.ResponseWriter, err error) {
	status := http.StatusInternalServerError
	if errors.Is(err, store.ErrChanged) {
		status = http.StatusConflict
	}
	http.Error(w, err.Error(), status)
}

// sendSnapshot copies the items to a file before it sends any. The table cannot
// grow while it is being read, so a slow caller would otherwise hold up uploads.
func (s Server) sendSnapshot(w http.ResponseWriter, r *http.Request, folder string) error {
	file, err := os.CreateTemp(folder, snapshotPrefix)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	buffered := bufio.NewWriter(file)
	encoder := gob.NewEncoder(buffered)
	if err := s.Table.Each(r.Context(), func(item store.Item) error { return encoder.Encode(item) }); err != nil {
		return err
	}
	// An absent item marks the end.
	if err := errors.Join(encoder.Encode(store.Item{}), buffered.Flush()); err != nil {
		return err
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	_, _ = io.Copy(w, file) // The caller notices that the end is missing.
	return nil
}

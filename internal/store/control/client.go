package control

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"fmt"
	"io"
	"net"
	"net/http"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// Client is the [store.Table] of a server in another process.
type Client struct{ http http.Client }

// Dial returns a client of a data folder's server, if one is running.
func Dial(ctx context.Context, dataDir string) (_ *Client, running bool) {
	dial := func(ctx context.Context, _, _ string) (connection net.Conn, err error) {
		err = withAddress(dataDir, func(address string) (err error) {
			connection, err = new(net.Dialer).DialContext(ctx, "unix", address)
			return err
		})
		return connection, err
	}
	probe, err := dial(ctx, "", "")
	if err != nil {
		return nil, false
	}
	probe.Close()
	return &Client{http.Client{Transport: &http.Transport{DialContext: dial}}}, true
}

// Close ends the client's connections.
func (c *Client) Close() error {
	c.http.CloseIdleConnections()
	return nil
}

// Get implements [store.Table].
func (c *Client) Get(ctx context.Context, keys ...store.Key) ([]store.Item, error) {
	return call[[]store.Item](ctx, c, getPath, keys)
}

// GetLagging implements [store.Table], and never lags.
func (c *Client) GetLagging(ctx context.Context, keys ...store.Key) ([]store.Item, error) {
	return c.Get(ctx, keys...)
}

// Query implements [store.Table].
func (c *Client) Query(ctx context.Context, selected store.Range) ([]store.Item, error) {
	return call[[]store.Item](ctx, c, queryPath, selected)
}

// Write implements [store.Table].
func (c *Client) Write(ctx context.Context, changes ...store.Change) error {
	_, err := call[nothing](ctx, c, writePath, changes)
	return err
}

// Health implements [store.Table].
func (c *Client) Health(ctx context.Context) error {
	_, err := call[nothing](ctx, c, healthPath, nothing(false))
	return err
}

// Each implements [store.Table]. It sees the table as it stood at one instant.
func (c *Client) Each(ctx context.Context, visit func(store.Item) error) error {
	reply, err := c.send(ctx, eachPath, nothing(false))
	if err != nil {
		return err
	}
	defer reply.Close()
	decoder := gob.NewDecoder(reply)
	for {
		var item store.Item
		if err := decoder.Decode(&item); err != nil {
			return lost(ctx, err)
		}
		if !item.Exists() {
			return nil
		}
		if err := visit(item); err != nil {
			return err
		}
	}
}

// Secret gives [Server.Secret].
func (c *Client) Secret(ctx context.Context) (string, error) {
	return call[string](ctx, c, secretPath, nothing(false))
}

// Reload runs [Server.Reload].
func (c *Client) Reload(ctx context.Context) error {
	_, err := call[nothing](ctx, c, reloadPath, nothing(false))
	return err
}

func call[Out any](ctx context.Context, c *Client, path string, input any) (output Out, err error) {
	reply, err := c.send(ctx, path, input)
	if err != nil {
		return output, err
	}
	defer reply.Close()
	if err := gob.NewDecoder(reply).Decode(&output); err != nil {
		return output, lost(ctx, err)
	}
	return output, nil
}

func (c *Client) send(ctx context.Context, path string, input any) (io.ReadCloser, error) {
	var body bytes.Buffer
	if err := gob.NewEncoder(&body).Encode(input); err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+socketName+path, &body)
	if err != nil {
		return nil, err
	}
	reply, err := c.http.Do(request)
	if err != nil {
		return nil, lost(ctx, err)
	}
	if reply.StatusCode == http.StatusOK {
		return reply.Body, nil
	}
	defer reply.Body.Close()
	if reply.StatusCode == http.StatusConflict {
		return nil, store.ErrChanged
	}
	words, _ := io.ReadAll(reply.Body) // Any part of them helps.
	return nil, fmt.Errorf("the running server failed: %s", bytes.TrimSpace(words))
}

// lost blames the server, unless it was the caller who stopped.
func lost(ctx context.Context, err error) error {
	return cmp.Or(context.Cause(ctx), fmt.Errorf("the running server stopped answering: %w", err))
}

// Package control lets a second process use the table of a running server, whose
// file only one process can have open. They talk over a Unix socket, in a folder
// that only the data folder's owner can enter.
//
// The socket carries the calls of [store.Table] and little else, so an operator's
// command runs the same code whether or not the server is up.
package control

import (
	"os"
	"path/filepath"
)

const (
	folderName     = "control"
	socketName     = "socket"
	snapshotPrefix = "snapshot-"
	// maxAddress is within every system's limit on the length of a socket's path.
	maxAddress = 100
)

// Change the version with the shape of any call, so that two releases cannot misread each other.
const (
	version    = "/v1"
	getPath    = version + "/get"
	queryPath  = version + "/query"
	writePath  = version + "/write"
	eachPath   = version + "/each"
	healthPath = version + "/health"
	secretPath = version + "/secret"
	reloadPath = version + "/reload"
)

// nothing is the input or the output of a call that has none.
type nothing bool

// withAddress lends use a path to a data folder's socket. Where the true path is
// too long for a socket's, that is one through a temporary link.
func withAddress(dataDir string, use func(address string) error) error {
	folder, err := filepath.Abs(filepath.Join(dataDir, folderName))
	if err != nil {
		return err
	}
	if address := filepath.Join(folder, socketName); len(address) <= maxAddress {
		return use(address)
	}
	scratch, err := os.MkdirTemp("", "pyramid-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	link := filepath.Join(scratch, "link")
	if err := os.Symlink(folder, link); err != nil {
		return err
	}
	return use(filepath.Join(link, socketName))
}

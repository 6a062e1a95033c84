package bolt

import (
	"context"

	"go.etcd.io/bbolt"
)

// probeSize is more than a write needs. A small one can still fit in the file's
// free pages when the disk is full.
const probeSize = 256 << 10

var probeBucket = []byte("probe")

// Health implements [store.Table]. Once a commit has failed, as on a full disk,
// it tries a write of its own each time, until one succeeds.
func (t *Table) Health(context.Context) error {
	if damage := t.damage.Load(); damage != nil {
		return *damage
	}
	if !t.commitFailed.Load() {
		return nil
	}
	err := t.transact(true, func(tx *bbolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists(probeBucket)
		if err != nil {
			return err
		}
		return bucket.Put(probeBucket, make([]byte, probeSize))
	})
	if err != nil {
		return err
	}
	t.commitFailed.Store(false)
	return t.transact(true, dropProbe)
}

// dropProbe finds nothing to do if another caller was quicker.
func dropProbe(tx *bbolt.Tx) error {
	if tx.Bucket(probeBucket) == nil {
		return nil
	}
	return tx.DeleteBucket(probeBucket)
}

package sandbox

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
)

// Stored is one change in etcd. Its revision is the object's resourceVersion.
type Stored struct {
	Key      []byte `json:"key"`
	Revision int64  `json:"mod_revision,string"`
	// Value is empty after a deletion.
	Value []byte `json:"value"`
}

// Revision gives the number of the latest change to anything.
func (c *Cluster) Revision(ctx context.Context) (int64, error) {
	body, err := c.askEtcd(ctx, "kv/range", `{"key":"AA=="}`)
	if err != nil {
		return 0, err
	}
	defer body.Close()
	var answer struct {
		Header struct {
			Revision int64 `json:"revision,string"`
		}
	}
	if err := json.NewDecoder(body).Decode(&answer); err != nil {
		return 0, fmt.Errorf("reading etcd's revision: %w", err)
	}
	return answer.Header.Revision, nil
}

// History gives every change so far, oldest first, and needs Options.KeepHistory. It watches etcd
// itself: the API server's watches have no order across kinds, and leave a gap when it restarts.
func (c *Cluster) History(ctx context.Context) ([]Stored, error) {
	last, err := c.Revision(ctx)
	if err != nil {
		return nil, err
	}
	// A zero byte, in base64, at both ends means all keys.
	body, err := c.askEtcd(ctx, "watch", `{"create_request":{"key":"AA==","range_end":"AA==","start_revision":1}}`)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	var history []Stored
	for decoder := json.NewDecoder(body); len(history) == 0 || history[len(history)-1].Revision < last; {
		var answer struct {
			Result struct {
				Canceled bool
				Events   []struct{ KV Stored }
			}
		}
		if err := decoder.Decode(&answer); err != nil {
			return nil, fmt.Errorf("watching etcd: %w", err)
		}
		if answer.Result.Canceled {
			return nil, errors.New("watching etcd: it has dropped old changes, so set Options.KeepHistory")
		}
		for _, event := range answer.Result.Events {
			history = append(history, event.KV)
		}
	}
	return history, nil
}

// askEtcd uses etcd's JSON gateway, which keeps its client and gRPC out of go.mod.
func (c *Cluster) askEtcd(ctx context.Context, method, body string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.etcdURL+"/v3/"+method, bytes.NewBufferString(body))
	if err != nil {
		return nil, fmt.Errorf("asking etcd for %s: %w", method, err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, fmt.Errorf("asking etcd for %s: %w", method, err)
	}
	if response.StatusCode != http.StatusOK {
		response.Body.Close()
		return nil, fmt.Errorf("asking etcd for %s: %s", method, response.Status)
	}
	return response.Body, nil
}

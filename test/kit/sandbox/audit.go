package sandbox

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"
)

const (
	auditPolicyFile = "audit-policy.yaml"
	auditLogFile    = "audit.log"

	// Access and token reviews are sent as creations, but store nothing.
	auditPolicy = `
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
omitManagedFields: true
rules:
- level: None
  users: [system:apiserver]
- level: None
  resources: [{group: authentication.k8s.io}, {group: authorization.k8s.io}]
- level: %s
  users: [%q]
  verbs: [update, patch, delete]
- level: %s
  verbs: [create, update, patch]
  resources:
  - {group: "", resources: [services, services/status, namespaces, namespaces/status, namespaces/finalize]}
  - {group: metallb.io}
  - {group: local.sdn.cozystack.io}
- level: Metadata
  verbs: [create, update, patch, delete, deletecollection]
`
)

// Write is a request to change something, whether or not it succeeded.
type Write struct {
	User, UserAgent, Verb                  string
	Resource, Subresource, Namespace, Name string
	// Code is the HTTP status of the answer.
	Code int
	At   time.Time
	// Replaces is the resourceVersion that the request asked for. It is known for ServeUser,
	// under Options.KeepHistory.
	Replaces string
	// Stores is the resourceVersion in the answer. It is known for every other user and the
	// kinds that decide who has an address, under Options.KeepHistory.
	Stores string
}

// auditLog is as much of the log as has been read.
type auditLog struct {
	sync.Mutex

	read   int
	writes []Write
}

type auditEvent struct {
	Verb, UserAgent string
	User            struct{ Username string }
	ObjectRef       struct{ Resource, Subresource, Namespace, Name string }
	ResponseStatus  struct{ Code int }
	StageTimestamp  time.Time
	RequestObject   requestBody
	ResponseObject  struct{ Metadata versioned }
}

type versioned struct{ ResourceVersion string }

type requestBody struct{ Metadata, Preconditions versioned }

// UnmarshalJSON passes over a JSON patch, which is a list.
func (r *requestBody) UnmarshalJSON(data []byte) error {
	type object requestBody
	if data[0] != '{' {
		return nil
	}
	return json.Unmarshal(data, (*object)(r))
}

func (c *Cluster) writeAuditPolicy(keepHistory bool) error {
	ofServe, ofOthers := "Metadata", "Metadata"
	if keepHistory {
		ofServe, ofOthers = "Request", "RequestResponse"
	}
	if err := os.WriteFile(c.path(auditPolicyFile), fmt.Appendf(nil, auditPolicy, ofServe, ServeUser, ofOthers), 0o600); err != nil {
		return fmt.Errorf("writing the audit policy: %w", err)
	}
	return nil
}

// Writes returns every write so far but the API server's own, oldest first. One is logged as its
// request ends, which can be a moment after its effect shows.
func (c *Cluster) Writes() ([]Write, error) {
	c.audit.Lock()
	defer c.audit.Unlock()
	log, err := readFrom(c.path(auditLogFile), c.audit.read)
	if err != nil {
		return nil, fmt.Errorf("reading the audit log: %w", err)
	}
	// The last line may be only half written.
	for line := range bytes.Lines(log[:bytes.LastIndexByte(log, '\n')+1]) {
		var event auditEvent
		if err := json.Unmarshal(line, &event); err != nil {
			return nil, fmt.Errorf("reading the audit log: %w", err)
		}
		c.audit.read += len(line)
		c.audit.writes = append(c.audit.writes, Write{
			User:        event.User.Username,
			UserAgent:   event.UserAgent,
			Verb:        event.Verb,
			Resource:    event.ObjectRef.Resource,
			Subresource: event.ObjectRef.Subresource,
			Namespace:   event.ObjectRef.Namespace,
			Name:        event.ObjectRef.Name,
			Code:        event.ResponseStatus.Code,
			At:          event.StageTimestamp,
			Replaces:    cmp.Or(event.RequestObject.Metadata.ResourceVersion, event.RequestObject.Preconditions.ResourceVersion),
			Stores:      event.ResponseObject.Metadata.ResourceVersion,
		})
	}
	return slices.Clone(c.audit.writes), nil
}

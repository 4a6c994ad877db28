package sandbox

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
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
rules:
- level: None
  users: [system:apiserver]
- level: None
  resources: [{group: authentication.k8s.io}, {group: authorization.k8s.io}]
- level: %s
  users: [%q]
  verbs: [update, patch, delete]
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
	// Replaces is the resourceVersion that the request asked for. It is known only for ServeUser,
	// under Options.KeepHistory.
	Replaces string
}

type auditEvent struct {
	Verb, UserAgent string
	User            struct{ Username string }
	ObjectRef       struct{ Resource, Subresource, Namespace, Name string }
	ResponseStatus  struct{ Code int }
	StageTimestamp  time.Time
	RequestObject   struct {
		Metadata, Preconditions struct{ ResourceVersion string }
	}
}

func (c *Cluster) writeAuditPolicy(keepHistory bool) error {
	level := "Metadata"
	if keepHistory {
		level = "Request"
	}
	if err := os.WriteFile(c.path(auditPolicyFile), fmt.Appendf(nil, auditPolicy, level, ServeUser), 0o600); err != nil {
		return fmt.Errorf("writing the audit policy: %w", err)
	}
	return nil
}

// Writes returns every write so far but the API server's own, oldest first. One is logged as its
// request ends, which can be a moment after its effect shows.
func (c *Cluster) Writes() ([]Write, error) {
	log, err := os.ReadFile(c.path(auditLogFile))
	if err != nil {
		return nil, fmt.Errorf("reading the audit log: %w", err)
	}
	var writes []Write
	// The last line may be only half written.
	for line := range bytes.Lines(log[:bytes.LastIndexByte(log, '\n')+1]) {
		var event auditEvent
		if err := json.Unmarshal(line, &event); err != nil {
			return nil, fmt.Errorf("reading the audit log: %w", err)
		}
		writes = append(writes, Write{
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
		})
	}
	return writes, nil
}

package sandbox

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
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
}

type auditEvent struct {
	Verb, UserAgent string
	User            struct{ Username string }
	ObjectRef       struct{ Resource, Subresource, Namespace, Name string }
	ResponseStatus  struct{ Code int }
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
		})
	}
	return writes, nil
}

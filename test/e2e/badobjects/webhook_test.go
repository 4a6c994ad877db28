package badobjects

import (
	"fmt"
	"net/http"

	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// denial differs every time, as one with a request ID does, and is too long for a condition.
var denial = harness.Verdict(false, func(id types.UID) string { return fmt.Sprint("not today ", id, enormous[:40<<10]) })

// hangUp is a webhook that the API server gets no answer from.
func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func inNamespace(c *harness.Case) string {
	return fmt.Sprintf("request.namespace == %q", c.Name)
}

// consumers has the resources through which serve writes a consumer.
const consumers = "services services/status"

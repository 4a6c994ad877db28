package traffic

import (
	"context"
	"fmt"
	"os"
	"sync"
	"testing"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

var (
	stack *harness.Stack

	sharedNetwork = sync.OnceValues(func() (*sandbox.Network, error) {
		ctx, cancel := context.WithTimeout(context.Background(), harness.Patience)
		defer cancel()
		return stack.StartNetwork(ctx)
	})
)

func TestMain(m *testing.M) {
	if os.Geteuid() != 0 {
		fmt.Fprintln(os.Stderr, "These tests make network namespaces, which needs root: run `GOFLAGS=-exec=sudo make test-traffic`.")
		os.Exit(1)
	}
	os.Exit(harness.Main(m, &stack, harness.Options{}))
}

package badobjects

import (
	"fmt"
	"os"
	"testing"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

var (
	stack          *harness.Stack
	metricsAddress string
)

// The tests take turns, because serve counts its plans for the whole cluster.
func TestMain(m *testing.M) {
	port, err := sandbox.FreePort()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	metricsAddress = fmt.Sprint("127.0.0.1:", port)
	os.Exit(harness.Main(m, &stack, harness.Options{
		ServeArgs: []string{"--metrics-bind-address=" + metricsAddress, "--metrics-secure=false"},
	}))
}

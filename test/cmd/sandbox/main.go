// Command sandbox runs a throw-away cluster with MetalLB and ipclaim until it is interrupted.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"al.essio.dev/pkg/shellescape"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	cluster, err := sandbox.Start(ctx, sandbox.Options{MutatingPolicies: true, Progress: os.Stderr})
	if ctx.Err() != nil && err != nil {
		return context.Cause(ctx)
	}
	if err != nil {
		return err
	}
	defer cluster.Stop()
	_, metrics, err := cluster.Install(ctx)
	if err != nil {
		return err
	}

	bin := filepath.Join(sandbox.Root(), "bin")
	fmt.Printf(`
The sandbox is running. To use it, in another terminal:

  export KUBECONFIG=%s
  export PATH=%s:"$PATH"

That is an admin. The chart's roles and policies are installed, and the metrics are at:

  kubectl --server=https://%s --insecure-skip-tls-verify get --raw /metrics

Logs are in %s. Ctrl-C stops it and removes everything.
`, shellescape.Quote(cluster.Kubeconfig), shellescape.Quote(bin+":"+filepath.Join(bin, "tools")), metrics, cluster.Dir)
	<-ctx.Done()
	return nil
}

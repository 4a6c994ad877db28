// Command kubectl-ipclaim is the kubectl plugin and, as its hidden verb serve, the controller.
package main

import (
	"context"
	"os"
	"time"

	"k8s.io/cli-runtime/pkg/genericiooptions"
	_ "k8s.io/client-go/plugin/pkg/client/auth" // kubeconfigs that use an auth provider

	"github.com/ipclaim/kubectl-ipclaim/plugin"
)

func main() {
	streams := genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr}
	os.Exit(plugin.Run(context.Background(), os.Args, streams, time.Now))
}

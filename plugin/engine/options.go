package engine

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
)

// The values of --dry-run.
const (
	dryRunNone   = "none"
	dryRunClient = "client"
	dryRunServer = "server"
)

type options struct {
	asks, yes              bool
	dryRun, format, backup string
	timeout                time.Duration
}

func (o *options) addFlags(command *cobra.Command) {
	flags := command.PersistentFlags()
	cli.Choice(command, &o.dryRun, "dry-run", "Write nothing. With server, also ask the API server about each write", dryRunNone, dryRunClient, dryRunServer)
	flags.Lookup("dry-run").NoOptDefVal = dryRunClient
	flags.StringVarP(&o.format, "output", "o", "", "Print the resulting manifests as yaml, and write nothing")
	flags.DurationVar(&o.timeout, "timeout", 2*time.Minute, "How long to wait for MetalLB or the controller at any one point")
}

func (o *options) validate() error {
	switch {
	case o.format != "" && o.format != "yaml":
		return cli.Usagef("-o takes only yaml, not %.64q", o.format)
	case o.timeout <= 0:
		return cli.Usagef("--timeout must be above zero")
	}
	return nil
}

// AddQuestion makes a verb ask before it writes, unless it is given --yes.
func (e *Engine) AddQuestion(command *cobra.Command) {
	command.PersistentFlags().BoolVarP(&e.yes, "yes", "y", false, "Do not ask before writing")
	e.asks = true
}

// AddBackup gives a verb the flag --backup.
func (e *Engine) AddBackup(command *cobra.Command) {
	command.PersistentFlags().StringVar(&e.backup, "backup", "", "First save the objects that will change to this `file`")
}

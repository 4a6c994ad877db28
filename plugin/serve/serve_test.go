package serve

import (
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/ipclaim/kubectl-ipclaim/controller/run"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// check parses and validates a command line, and never runs it.
func check(line string) error {
	command := NewCommand(genericclioptions.NewConfigFlags(false), genericiooptions.NewTestIOStreamsDiscard())
	if err := command.ParseFlags(strings.Fields(line)); err != nil {
		return err
	}
	return command.ValidateArgs(command.Flags().Args())
}

func TestWrongUsageNamesTheFlag(t *testing.T) {
	for _, line := range []string{
		"--controllers=", "--controllers=core,speaker", "--provisioner=", "--release-timeout=999ms", "--release-timeout=2", "--profiling",
		"--metallb-namespace=", "--placeholder-namespace=Holds", "--leader-election-namespace=a.b", "--lb-class=a/b/c", "extra",
	} {
		t.Run(line, func(t *testing.T) {
			flag, _, _ := strings.Cut(line, "=")
			NewWithT(t).Expect(check(line)).To(MatchError(ContainSubstring(flag)))
		})
	}
}

func TestRightUsage(t *testing.T) {
	for _, line := range []string{"", "--controllers=driver", "--release-timeout=1s", "--profiling --metrics-bind-address=:8443", "--lb-class=metallb.io/inner --provisioner=example.com/inner"} {
		NewWithT(t).Expect(check(line)).To(Succeed(), line)
	}
}

// Existing deployments rely on these.
func TestTheDefaults(t *testing.T) {
	set := NewCommand(genericclioptions.NewConfigFlags(false), genericiooptions.NewTestIOStreamsDiscard()).Flags()
	for name, want := range map[string]string{
		"metallb-namespace": "metallb-system", "placeholder-namespace": "metallb-iad-system", "lb-class": "", "leader-elect": "false",
		"health-probe-bind-address": ":8081", "metrics-bind-address": "0", "metrics-secure": "true", "controllers": "[core,driver]",
		"provisioner": "metallb.drivers.local.sdn.cozystack.io", "release-timeout": "2m0s",
	} {
		NewWithT(t).Expect(set.Lookup(name)).To(HaveField("DefValue", want), name)
	}
}

func TestFlagsBecomeOptions(t *testing.T) {
	given := run.Options{
		Settings:       view.Settings{MetalLBNamespace: "metallb", PlaceholderNamespace: "holds", Provisioner: "example.com/inner"},
		ReleaseTimeout: time.Minute, LeaseNamespace: "leases", HealthAddress: "0", MetricsAddress: "0",
	}
	want := given
	want.Driver, want.HealthAddress, want.MetricsAddress = true, "", ""
	NewWithT(t).Expect(flags{Options: given, controllers: []string{" driver"}}.toOptions()).To(Equal(want))
}

package metallb

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const lbClass = "example.com/metallb"

// The tests share two controllers on one cluster. They run one at a time, since a full pass caused
// by one would retry the Services that another expects to be forgotten.
var plain, classed *instance

func TestMain(m *testing.M) {
	SetDefaultEventuallyTimeout(time.Minute)
	SetDefaultEventuallyPollingInterval(5 * time.Millisecond)
	if err := run(context.Background(), m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, m *testing.M) error {
	cluster, err := sandbox.Start(ctx, sandbox.Options{WithoutIPClaimCRDs: true})
	if err != nil {
		return err
	}
	defer cluster.Stop()
	const classedNamespace = "metallb-classed"
	second, err := cluster.StartMetalLB(ctx, classedNamespace, lbClass)
	if err != nil {
		return err
	}
	plain = newInstance(cluster, cluster.MetalLB, sandbox.MetalLBNamespace, "")
	classed = newInstance(cluster, second, classedNamespace, lbClass)
	m.Run()
	return nil
}

// instance is one MetalLB controller.
type instance struct {
	process          *sandbox.Process
	namespace, class string
	client           kubernetes.Interface
	dynamic          dynamic.Interface
	// older says that it is not the pinned version.
	older bool
	// busy is set while the controller cannot answer, so that writes do not wait for it.
	busy        bool
	canaryMoves int
}

func newInstance(cluster *sandbox.Cluster, process *sandbox.Process, namespace, class string) *instance {
	return &instance{
		process:   process,
		older:     cluster.MetalLBVersion != "",
		namespace: namespace,
		class:     class,
		client:    kubernetes.NewForConfigOrDie(cluster.Config),
		dynamic:   dynamic.NewForConfigOrDie(cluster.Config),
	}
}

// What the controller logs. Nothing else shows that a full pass is due but has not begun.
const (
	logServices  = `"controller":"ServiceReconciler`
	logPassDue   = `"event":"force service reload"`
	logPassBegun = `"controller":"ServiceReconciler - reprocessAll","level":"info","start reconcile"`
	logPassDone  = `"controller":"ServiceReconciler - reprocessAll","end reconcile"`
)

// The canary is a Service with a pool of its own. MetalLB has one worker, which takes changes in
// order: when it answers one to the canary, it has seen all that came before.
const canaryName = "canary"

func (f *fixture) canary() *service { return &service{f, f.namespace, canaryName} }

// settle returns when MetalLB has answered the canary with no other work done meanwhile or due.
func (f *fixture) settle() {
	f.t.Helper()
	if f.busy {
		return
	}
	canary := f.canary()
	f.Eventually(func() error {
		// A write to the canary would make a pass that is due fail again, and wait longer each time.
		earlier := f.process.Log()
		if passIsDue(earlier) {
			return errPassDue
		}
		before := len(earlier)
		canary.update(without(allocatedFrom))
		f.Eventually(canary.annotations).Should(HaveKey(allocatedFrom), "the canary's answer")
		log := f.process.Log()
		for line := range strings.Lines(log[before:]) {
			if strings.Contains(line, logServices) && !strings.Contains(line, canaryName) {
				return fmt.Errorf("still at work: %s", line)
			}
		}
		if passIsDue(log) {
			return errPassDue
		}
		return nil
	}).Should(Succeed())
}

var errPassDue = errors.New("a full pass is due")

func passIsDue(log string) bool {
	return strings.LastIndex(log, logPassDue) > strings.LastIndex(log, logPassBegun)
}

// settlePools is settle for pools, which come through a watch of their own: it moves the canary's
// pool, and waits for the canary to follow.
func (f *fixture) settlePools() {
	f.t.Helper()
	f.canaryMoves++
	address := fmt.Sprintf("2001:db8:ffff::%x", f.canaryMoves)
	f.Expect(f.applyPool(canaryName, poolSpec{Addresses: hosts(address)})).To(Succeed())
	if f.canaryMoves == 1 {
		f.canary().post(fromPool(canaryName), ipv6())
	}
	f.Eventually(f.canary().addresses).Should(ConsistOf(address), "the canary's new address")
	f.settle()
}

// whileDown kills MetalLB, makes the changes, and starts it again.
func (f *fixture) whileDown(changes func()) {
	f.t.Helper()
	f.unattended(func() {
		f.process.Kill()
		defer func() { f.Expect(f.process.Start()).To(Succeed()) }()
		changes()
	})
}

func (f *fixture) restart() {
	f.t.Helper()
	f.whileDown(func() {})
}

// unattended makes changes without waiting for MetalLB after each, and then waits once.
func (f *fixture) unattended(changes func()) {
	f.t.Helper()
	f.busy = true
	defer func() { f.busy = false }()
	changes()
	f.busy = false
	f.settle()
}

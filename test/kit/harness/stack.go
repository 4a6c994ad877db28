// Package harness is the vocabulary of the end-to-end tests: a sandbox with serve running, and
// test cases that each have a namespace and addresses of their own in it.
package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/dynamic"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const (
	// Patience bounds every wait. It is far above any normal run, so that only a fault reaches it.
	Patience = 90 * time.Second
	poll     = 40 * time.Millisecond
)

// Options says how a stack differs from the usual one.
type Options struct {
	sandbox.Options

	// WithoutServe leaves it to the test to call StartServe.
	WithoutServe bool
	ServeArgs    []string
	// Guarded installs the guard policy too. Without it, a test can show how serve copes with the edits that it refuses.
	Guarded bool
	// ServesGateways has the promise checker take sandbox.EnvoyNamespace for a gateway namespace.
	ServesGateways bool
	// KeepLeases lets the Lease of a killed serve run out, as it would in a real cluster.
	KeepLeases bool
}

// Stack is a running sandbox.
type Stack struct {
	*sandbox.Cluster

	Client *cluster.Client
	// Controller is the serve process.
	Controller *sandbox.Process
	LBClass    string

	dynamic dynamic.Interface
	history *history
	cases   atomic.Int32
	// releases has each release of the chart that serve has run as.
	releases          map[release]installed
	installing        sync.Mutex
	stopSweep         func()
	guardAction       string
	gatewayNamespaces []string
	mutating          bool
	// releaseTimeout is zero for serve's default.
	releaseTimeout time.Duration
	showingOff     bool
	// placeholderNamespace is empty for the usual one.
	placeholderNamespace string
	notes                []note
	noting               sync.Mutex
	// shared says that later tests use the stack, so each case has to clean up.
	shared bool
}

// Main runs a package's tests around one shared stack, and returns their exit code. It ends with
// the final check, and the stack must then be at rest.
func Main(m *testing.M, shared **Stack, options Options) int {
	options.KeepHistory = true
	stack, err := Open(options)
	if err != nil {
		fmt.Fprintln(os.Stderr, "starting the sandbox:", err)
		return 1
	}
	defer stack.Close()
	stack.shared, *shared = true, stack
	code := m.Run()
	if err := stack.finalCheck(); err != nil {
		fmt.Println("FAIL:", err)
		return 1
	}
	return code
}

// Start gives one test a stack of its own, which ends with the final check.
func Start(t testing.TB, options Options) *Stack {
	t.Helper()
	options.KeepHistory = true
	stack, err := Open(options)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	t.Cleanup(stack.Close)
	t.Cleanup(func() {
		if err := stack.finalCheck(); err != nil {
			t.Error(err)
		}
	})
	return stack
}

// finalCheck holds every change of the stack's life to the promises.
func (s *Stack) finalCheck() error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*Patience)
	defer cancel()
	if races, err := s.Races(); err != nil || races != "" {
		return cmp.Or(err, errors.New(races))
	}
	if s.shared {
		return s.CheckAtRest(ctx)
	}
	_, _, err := s.CheckPromises(ctx)
	return err
}

// Open starts a stack, which the caller has to close.
func Open(options Options) (*Stack, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*Patience)
	defer cancel()
	box, err := sandbox.Start(ctx, options.Options)
	if err != nil {
		return nil, err
	}
	stack := &Stack{Cluster: box, LBClass: options.LBClass, releases: map[release]installed{}, guardAction: "Off", mutating: options.MutatingPolicies}
	if options.ServesGateways {
		stack.gatewayNamespaces = []string{sandbox.EnvoyNamespace}
	}
	if options.Guarded {
		stack.guardAction = "Deny"
	}
	if err := stack.connect(options); err != nil {
		stack.Close()
		return nil, err
	}
	return stack, nil
}

func (s *Stack) connect(options Options) (err error) {
	if s.Client, err = cluster.New(s.Config); err != nil {
		return err
	}
	if s.dynamic, err = dynamic.NewForConfig(s.Config); err != nil {
		return err
	}
	if s.releaseTimeout, err = time.ParseDuration(cmp.Or(flagValue(options.ServeArgs, "--release-timeout"), "0")); err != nil {
		return err
	}
	s.placeholderNamespace = flagValue(options.ServeArgs, "--placeholder-namespace")
	s.showingOff = flagValue(options.ServeArgs, "--show-ahead") == "false"
	if !options.KeepLeases {
		s.stopSweep = sweepLeases(s.Kubernetes)
	}
	if s.history, err = watchServices(s.Client); err != nil || options.WithoutServe {
		return err
	}
	s.Controller, err = s.StartServe(options.ServeArgs...)
	return err
}

// Close stops everything.
func (s *Stack) Close() {
	if s.stopSweep != nil {
		s.stopSweep()
	}
	if s.history != nil {
		s.history.watch.Stop()
	}
	s.Stop()
}

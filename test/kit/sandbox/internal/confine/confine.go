// Package confine keeps a program that insists on listening on every interface off the machine's
// network, without privileges.
//
// Some of that work has to happen between fork and exec, where Go runs no code of ours. So the
// calling binary runs itself again as a stage, which init takes over before main or any test begins.
package confine

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
)

// A stage knows itself by its argv[0].
const (
	probeStage     = "confine-probe"
	namespaceStage = "confine-namespace"
	relayStage     = "confine-relay"
	deafStage      = "confine-deaf"
)

func init() {
	var err error
	switch args := os.Args[1:]; os.Args[0] {
	case probeStage:
		err = raiseLoopback()
	case namespaceStage:
		err = enterNamespace(args[0], args[1:])
	case relayStage:
		err = runRelays(args[0])
	case deafStage:
		err = execDeaf(args)
	default:
		return
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", os.Args[0], err)
		os.Exit(1)
	}
	os.Exit(0)
}

func stage(name string, args ...string) *exec.Cmd {
	return &exec.Cmd{Path: "/proc/self/exe", Args: append([]string{name}, args...)}
}

// become replaces the stage with the program, so that signals reach the program itself.
func become(argv []string) error {
	return fmt.Errorf("running %s: %w", argv[0], syscall.Exec(argv[0], argv, os.Environ()))
}

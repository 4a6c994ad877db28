package confine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// Probe says why InNamespace cannot work on this machine, or returns nil. It tries for real,
// because AppArmor lets a process make a user namespace and then denies it every capability.
func Probe() error {
	cmd := stage(probeStage)
	cmd.SysProcAttr = namespaces()
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("making a user namespace: %w", withOutput(err, out))
	}
	return nil
}

func withOutput(err error, out []byte) error {
	if len(out) == 0 {
		return err
	}
	return fmt.Errorf("%w: %s", err, bytes.TrimSpace(out))
}

// InNamespace returns a command that runs argv in a network of its own, which has only a loopback
// interface. The relays run inside it, and are its only way in or out.
func InNamespace(argv []string, relays []Relay) (*exec.Cmd, error) {
	encoded, err := json.Marshal(relays)
	if err != nil {
		return nil, fmt.Errorf("encoding relays: %w", err)
	}
	cmd := stage(namespaceStage, append([]string{string(encoded)}, argv...)...)
	cmd.SysProcAttr = namespaces()
	return cmd, nil
}

// namespaces includes one for PIDs, so that the kernel ends the relays together with the program.
func namespaces() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET | syscall.CLONE_NEWPID,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}},
	}
}

func enterNamespace(relays string, argv []string) error {
	if err := raiseLoopback(); err != nil {
		return err
	}
	cmd := stage(relayStage, relays)
	cmd.Stderr = os.Stderr
	listening, err := cmd.StdoutPipe()
	if err != nil {
		return fmt.Errorf("starting relays: %w", err)
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("starting relays: %w", err)
	}
	if _, err := listening.Read(make([]byte, 1)); err != nil {
		return fmt.Errorf("waiting for relays: %w", err)
	}
	return become(argv)
}

// runRelays prints a line once all of them listen, and then runs until it is killed.
func runRelays(encoded string) error {
	var relays []Relay
	if err := json.Unmarshal([]byte(encoded), &relays); err != nil {
		return fmt.Errorf("decoding relays: %w", err)
	}
	for _, relay := range relays {
		if _, err := relay.Start(); err != nil {
			return err
		}
	}
	fmt.Println()
	select {}
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return fmt.Errorf("opening a socket: %w", err)
	}
	defer unix.Close(socket)
	request, err := unix.NewIfreq("lo")
	if err != nil {
		return fmt.Errorf("naming the loopback interface: %w", err)
	}
	request.SetUint16(unix.IFF_UP)
	if err := unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request); err != nil {
		return fmt.Errorf("raising the loopback interface: %w", err)
	}
	return nil
}

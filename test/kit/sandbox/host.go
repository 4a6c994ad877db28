package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"golang.org/x/sys/unix"
)

const threadNetwork = "/proc/thread-self/ns/net"

// Host is a network namespace. It has no name on the machine: only a file that this process has
// open keeps it, so it cannot outlive the process and its children, however they end.
type Host struct {
	cluster   *Cluster
	namespace *os.File
}

func (c *Cluster) newHost() (*Host, error) {
	h := &Host{cluster: c}
	err := away(func() error { return unix.Unshare(unix.CLONE_NEWNET) }, func() (err error) {
		h.namespace, err = os.Open(threadNetwork)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("making a network namespace, which needs root: %w", err)
	}
	c.onStop(func() { h.namespace.Close() })
	return h, nil
}

// Do runs a function on the host. A socket that it opens stays there, whoever uses it later. A
// goroutine that it starts is not on the host.
func (h *Host) Do(work func() error) error {
	return away(func() error { return enter(h.namespace) }, work)
}

// away works on a thread that has left the machine's network. The thread is brought back rather
// than ended, since its end would kill every child that it has ever started.
func away(leave, work func() error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	home, err := os.Open(threadNetwork)
	if err != nil {
		return err
	}
	defer home.Close()
	if err := leave(); err != nil {
		return err
	}
	defer func() {
		if err := enter(home); err != nil {
			panic(fmt.Sprint("a thread is stranded in a network namespace: ", err))
		}
	}()
	return work()
}

func enter(namespace *os.File) error { return unix.Setns(int(namespace.Fd()), unix.CLONE_NEWNET) }

// path is how other programs name the namespace.
func (h *Host) path() string { return fmt.Sprintf("/proc/%d/fd/%d", os.Getpid(), h.namespace.Fd()) }

// command runs a program of bin/tools on the host. nsenter becomes the program, so signals reach it.
func (h *Host) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := h.cluster.Command(ctx, "nsenter", append([]string{"--net=" + h.path(), program}, args...)...)
	cmd.Env = []string{lazyGC, "PATH=" + toolsDir(), "HOME=" + h.cluster.path("home")}
	return cmd
}

// IP runs commands of ip(8) on the host, and returns their output.
func (h *Host) IP(ctx context.Context, commands ...string) (string, error) {
	cmd := h.command(ctx, "ip", "-batch", "-")
	cmd.Stdin = strings.NewReader(strings.Join(commands, "\n") + "\n")
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("ip %q: %w: %s", commands, err, out)
	}
	return string(out), nil
}

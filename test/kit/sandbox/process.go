package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	pollInterval = 25 * time.Millisecond
	readyTimeout = 3 * time.Minute
	stopTimeout  = time.Minute
)

// Process is a program of the cluster that can be stopped and started again.
type Process struct {
	name    string
	logPath string
	command func() (*exec.Cmd, error)

	mu     sync.Mutex
	latest *run
}

// run is one life of a Process.
type run struct {
	process *os.Process
	exited  chan struct{}
	err     error // valid once exited is closed
}

func (r *run) alive() bool {
	select {
	case <-r.exited:
		return false
	default:
		return true
	}
}

// signal can only fail for a process that has exited, which no caller minds.
func (r *run) signal(signal syscall.Signal) { _ = r.process.Signal(signal) }

// startProcess takes a function because an exec.Cmd runs only once.
func (c *Cluster) startProcess(name string, command func() (*exec.Cmd, error)) (*Process, error) {
	log, err := os.CreateTemp(c.Dir, name+"-*.log")
	if err != nil {
		return nil, fmt.Errorf("starting %s: %w", name, err)
	}
	log.Close()
	p := &Process{name: name, logPath: log.Name(), command: command}
	if err := p.Start(); err != nil {
		return nil, err
	}
	c.onStop(p.Kill)
	return p, nil
}

// Start runs the program again with the same arguments. It does not wait for it to be ready.
func (p *Process) Start() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.latest != nil && p.latest.alive() {
		return fmt.Errorf("starting %s: it is still running", p.name)
	}
	r, err := p.spawn()
	if err != nil {
		return fmt.Errorf("starting %s: %w", p.name, err)
	}
	p.latest = r
	return nil
}

func (p *Process) spawn() (*run, error) {
	cmd, err := p.command()
	if err != nil {
		return nil, err
	}
	log, err := os.OpenFile(p.logPath, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd.Stdout, cmd.Stderr = log, log
	cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL
	// Ctrl-C is for our caller alone, which then stops the cluster in order.
	cmd.SysProcAttr.Setpgid = true

	r := &run{exited: make(chan struct{})}
	started := make(chan error)
	go func() {
		// Pdeathsig fires when the thread that forked ends, so keep it for as long as the child lives.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		r.process = cmd.Process
		started <- err
		if err == nil {
			r.err = cmd.Wait()
			close(r.exited)
		}
	}()
	return r, <-started
}

func (p *Process) current() *run {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.latest
}

// Stop sends SIGTERM, waits, and returns the error with which the program exited.
func (p *Process) Stop() error {
	r := p.current()
	r.signal(syscall.SIGTERM)
	r.signal(syscall.SIGCONT)
	select {
	case <-r.exited:
		return r.err
	case <-time.After(stopTimeout):
		p.Kill()
		return fmt.Errorf("%s still ran %s after SIGTERM", p.name, stopTimeout)
	}
}

// Kill ends the program as a crash would, and returns when it is gone.
func (p *Process) Kill() {
	r := p.current()
	r.signal(syscall.SIGKILL)
	<-r.exited
}

// Pause freezes the program, and returns when all of its threads stand still.
func (p *Process) Pause() {
	r := p.current()
	r.signal(syscall.SIGSTOP)
	// WNOWAIT leaves an exit for exec.Cmd to collect.
	const stoppedOrExited = unix.WSTOPPED | unix.WEXITED | unix.WNOWAIT
	for r.alive() {
		if err := unix.Waitid(unix.P_PID, r.process.Pid, &unix.Siginfo{}, stoppedOrExited, nil); !errors.Is(err, unix.EINTR) {
			return
		}
	}
}

// Resume lets a paused program go on.
func (p *Process) Resume() { p.current().signal(syscall.SIGCONT) }

// Pid returns the process ID of the latest run.
func (p *Process) Pid() int { return p.current().process.Pid }

// Log returns what all runs have printed so far, on stdout and stderr.
func (p *Process) Log() string { return p.LogFrom(0) }

// LogFrom is Log without its first bytes.
func (p *Process) LogFrom(offset int) string {
	log, err := readFrom(p.logPath, offset)
	if err != nil {
		return fmt.Sprintf("reading the log of %s: %v", p.name, err)
	}
	return string(log)
}

func readFrom(path string, offset int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.NewSectionReader(file, int64(offset), math.MaxInt64))
}

// await polls until ready returns nil, and gives up as soon as the program exits.
func (p *Process) await(ctx context.Context, ready func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, readyTimeout)
	defer cancel()
	r := p.current()
	for {
		err := ready(ctx)
		if err == nil {
			return nil
		}
		select {
		case <-time.After(pollInterval):
		case <-r.exited:
			return fmt.Errorf("%s exited: %w\n%s", p.name, errors.Join(r.err, err), p.logTail())
		case <-ctx.Done():
			return fmt.Errorf("waiting for %s: %w: %w\n%s", p.name, ctx.Err(), err, p.logTail())
		}
	}
}

func (p *Process) logTail() string {
	lines := strings.Split(strings.TrimSpace(p.Log()), "\n")
	return strings.Join(lines[max(0, len(lines)-20):], "\n")
}

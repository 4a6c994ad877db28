package confine

import (
	"fmt"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Deaf returns a command that runs argv, a Go program, on the machine's network but unable to
// listen on it. It needs no namespace. The program can still connect, and believes that its servers
// run and that nobody calls.
func Deaf(argv []string) *exec.Cmd {
	cmd := stage(deafStage, argv...)
	cmd.SysProcAttr = &syscall.SysProcAttr{}
	return cmd
}

// execDeaf installs a seccomp filter under which listen succeeds without doing anything, and accept
// never has a connection. The filter belongs to one thread, and init stays on one up to the exec.
func execDeaf(argv []string) error {
	const (
		load       = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS
		ifEqual    = unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K
		answer     = unix.BPF_RET | unix.BPF_K
		callNumber = 0 // its offset in struct seccomp_data
	)
	filter := []unix.SockFilter{
		{Code: load, K: callNumber},
		{Code: ifEqual, K: unix.SYS_LISTEN, Jf: 1},
		{Code: answer, K: unix.SECCOMP_RET_ERRNO},
		{Code: ifEqual, K: unix.SYS_ACCEPT4, Jf: 1},
		{Code: answer, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EAGAIN)},
		{Code: answer, K: unix.SECCOMP_RET_ALLOW},
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("giving up new privileges: %w", err)
	}
	_, _, errno := unix.Syscall(unix.SYS_PRCTL,
		unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return fmt.Errorf("installing a seccomp filter: %w", errno)
	}
	return become(argv)
}

package sandbox

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
)

// Root returns the top directory of the checkout.
func Root() string { return root() }

var root = sync.OnceValue(func() string {
	if _, file, _, _ := runtime.Caller(0); filepath.IsAbs(file) {
		return filepath.Join(filepath.Dir(file), "..", "..", "..")
	}
	// Built with -trimpath. Should Go not know either, the error about a missing tool will follow.
	goMod, _ := exec.Command("go", "env", "GOMOD").Output()
	return filepath.Dir(string(goMod))
})

func binDir() string   { return filepath.Join(Root(), "bin") }
func toolsDir() string { return filepath.Join(binDir(), "tools") }

func tool(name string) (string, error) { return made(filepath.Join(toolsDir(), name), "tools") }

// made returns path if it exists, and otherwise names the make target that makes it.
func made(path, target string) (string, error) {
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("%w: run `make %s`", err, target)
	}
	return path, nil
}

// Env returns an environment in which kubectl, helm and the plugin find each other and the cluster,
// and none of the user's own settings. Append to it to override a variable.
func (c *Cluster) Env() []string {
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return name == "PATH" || name == "HOME" ||
			strings.HasPrefix(name, "KUBE") || strings.HasPrefix(name, "HELM_") || strings.HasPrefix(name, "XDG_")
	})
	return append(env,
		"KUBECONFIG="+c.Kubeconfig,
		"PATH="+binDir()+":"+toolsDir()+":"+os.Getenv("PATH"),
		"HOME="+c.path("home"),
	)
}

// Command is exec.CommandContext with Env. It looks in bin and bin/tools before the PATH.
func (c *Cluster) Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	for _, dir := range []string{binDir(), toolsDir()} {
		if path, err := exec.LookPath(filepath.Join(dir, name)); err == nil {
			name = path
			break
		}
	}
	cmd := exec.CommandContext(ctx, name, args...)
	if cmd.Err != nil {
		cmd.Err = fmt.Errorf("%w: run `make tools build`", cmd.Err)
	}
	cmd.Env = c.Env()
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// Serve starts `kubectl ipclaim serve` as ServeUser and with no health port, unless args say
// otherwise. It does not wait for it to be ready.
func (c *Cluster) Serve(args ...string) (*Process, error) {
	path, err := made(filepath.Join(binDir(), "kubectl-ipclaim"), "build")
	if err != nil {
		return nil, err
	}
	defaults := []string{"serve", "--kubeconfig=" + c.kubeconfigOf(ServeUser), "--health-probe-bind-address=0"}
	args = append(defaults, args...)
	return c.startProcess("serve", func() (*exec.Cmd, error) {
		return c.Command(context.Background(), path, args...), nil
	})
}

// lazyGC spends memory to save the garbage collections that take much of a server's start.
const lazyGC = "GOGC=400"

func (c *Cluster) startTool(name string, args ...string) (*Process, error) {
	path, err := tool(name)
	if err != nil {
		return nil, err
	}
	return c.startProcess(name, func() (*exec.Cmd, error) {
		cmd := c.Command(context.Background(), path, args...)
		// Nothing is inherited: etcd, for one, would obey any ETCD_ variable.
		cmd.Env = []string{lazyGC}
		return cmd, nil
	})
}

// Races gives what the race detector has reported in any serve, which is nothing unless it was built with -race.
func (c *Cluster) Races() (string, error) {
	logs, err := filepath.Glob(c.path("serve-*.log"))
	if err != nil {
		return "", err
	}
	for _, path := range logs {
		log, err := readFrom(path, 0)
		if err != nil {
			return "", err
		}
		if at := bytes.Index(log, []byte("WARNING: DATA RACE")); at >= 0 {
			return string(log[at:]), nil
		}
	}
	return "", nil
}

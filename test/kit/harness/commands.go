package harness

import (
	"context"
	"errors"
	"os/exec"
	"strings"

	. "github.com/onsi/gomega"
)

// Result is how a program ended.
type Result struct {
	Stdout, Stderr string
	Code           int
}

// Run runs a program against the stack, and fails the test only if it cannot be started.
func (c *Case) Run(stdin, program string, args ...string) Result {
	c.T.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), 2*Patience)
	defer cancel()
	var stdout, stderr strings.Builder
	command := c.Command(ctx, program, args...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &stdout, &stderr
	var exit *exec.ExitError
	if err := command.Run(); !errors.As(err, &exit) {
		c.Expect(err).NotTo(HaveOccurred(), "running %s", program)
	}
	return Result{Stdout: stdout.String(), Stderr: stderr.String(), Code: command.ProcessState.ExitCode()}
}

// MustRun runs a program that has to succeed, and returns its output.
func (c *Case) MustRun(stdin, program string, args ...string) string {
	c.T.Helper()
	result := c.Run(stdin, program, args...)
	c.Expect(result.Code).To(BeZero(), "%s %s\n%s%s", program, strings.Join(args, " "), result.Stdout, result.Stderr)
	return result.Stdout
}

// Kubectl runs kubectl in the case's namespace, where it has to succeed.
func (c *Case) Kubectl(stdin string, args ...string) string {
	c.T.Helper()
	return c.MustRun(stdin, "kubectl", append([]string{"-n", c.Name}, args...)...)
}

// Plugin runs kubectl-ipclaim in the case's namespace.
func (c *Case) Plugin(args ...string) Result {
	c.T.Helper()
	return c.Run("", "kubectl-ipclaim", append([]string{"-n", c.Name}, args...)...)
}

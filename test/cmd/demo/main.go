// Command demo shows an address outliving its Service, with real kubectl commands on a throw-away
// cluster. It fails if the address ever differs.
package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"syscall"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()
	cluster, err := sandbox.Start(ctx, sandbox.Options{Progress: os.Stderr})
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	defer cluster.Stop()
	if _, _, err := cluster.Install(ctx); err != nil {
		return err
	}
	for _, scene := range story {
		if err := scene.play(ctx, cluster); err != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
	}
	return nil
}

// scene is a caption and the commands under it.
type scene struct {
	caption  string
	commands []command
}

type command struct {
	line string
	// hidden is for waits that would only clutter the story.
	hidden bool
	exit   int
	// prints, if set, is what the output has to match.
	prints string
}

func (s scene) play(ctx context.Context, cluster *sandbox.Cluster) error {
	fmt.Printf("\n# %s\n", s.caption)
	for _, c := range s.commands {
		if err := c.run(ctx, cluster); err != nil {
			return err
		}
	}
	return nil
}

func (c command) run(ctx context.Context, cluster *sandbox.Cluster) error {
	var output bytes.Buffer
	shell := cluster.Command(ctx, "sh", "-c", "exec "+c.line)
	shell.Dir = filepath.Join(sandbox.Root(), "docs", "examples")
	shell.Stdout = &output
	if !c.hidden {
		fmt.Println("$", c.line)
		shell.Stdout = io.MultiWriter(&output, os.Stdout)
	}
	shell.Stderr = shell.Stdout
	var exited *exec.ExitError
	if err := shell.Run(); err != nil && !errors.As(err, &exited) {
		return err
	}
	if code := shell.ProcessState.ExitCode(); code != c.exit {
		return fmt.Errorf("%s exited with %d, not %d:\n%s", c.line, code, c.exit, &output)
	}
	if !regexp.MustCompile(c.prints).Match(output.Bytes()) {
		return fmt.Errorf("the output of %s does not match %s:\n%s", c.line, c.prints, &output)
	}
	return nil
}

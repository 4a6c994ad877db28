package dist

import (
	"archive/tar"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	goruntime "runtime"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const version = "v1.2.3-test"

// host is the one platform that is really built. Each other would cost minutes.
var host = goruntime.GOOS + "/" + goruntime.GOARCH

// bare starts a cluster with MetalLB and none of ipclaim, as an admin's is.
func bare(t *testing.T) *harness.Case {
	return harness.Start(t, harness.Options{Options: sandbox.Options{WithoutIPClaimCRDs: true}, WithoutServe: true}).Case(t)
}

// run runs a program at the top of the checkout, in the user's own environment.
func run(t *testing.T, env []string, program string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Env = sandbox.Root(), append(os.Environ(), env...)
	out, err := command.CombinedOutput()
	NewWithT(t).Expect(err).NotTo(HaveOccurred(), "%s %v\n%s", program, args, out)
	return string(out)
}

// build runs a make target for the host's platform, and gives the folder that it filled.
func build(t *testing.T, target string, variables ...string) string {
	t.Helper()
	out := t.TempDir()
	run(t, nil, "make", append([]string{target, "PLATFORMS=" + host, "VERSION=" + version, "DIST=" + out}, variables...)...)
	return out
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return data
}

// untar unpacks the files of a tar stream, and gives the folder.
func untar(t *testing.T, stream io.Reader) string {
	t.Helper()
	g, folder, packed := NewWithT(t), t.TempDir(), tar.NewReader(stream)
	for header, err := packed.Next(); !errors.Is(err, io.EOF); header, err = packed.Next() {
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(header.Typeflag).To(BeEquivalentTo(tar.TypeReg))
		data, err := io.ReadAll(packed)
		g.Expect(err).NotTo(HaveOccurred())
		path := filepath.Join(folder, header.Name)
		g.Expect(os.MkdirAll(filepath.Dir(path), 0o755)).To(Succeed())
		g.Expect(os.WriteFile(path, data, header.FileInfo().Mode())).To(Succeed())
	}
	return folder
}

// standIns gives a folder of small files in place of binaries, for the platforms that are not built.
func standIns(t *testing.T, platforms ...string) string {
	t.Helper()
	g, folder := NewWithT(t), t.TempDir()
	for _, platform := range platforms {
		path := filepath.Join(folder, platform, "kubectl-ipclaim")
		if strings.HasPrefix(platform, "windows") {
			path += ".exe"
		}
		g.Expect(os.MkdirAll(filepath.Dir(path), 0o755)).To(Succeed())
		g.Expect(os.WriteFile(path, []byte(platform), 0o755)).To(Succeed())
	}
	return folder
}

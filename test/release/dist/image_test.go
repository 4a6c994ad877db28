package dist

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
	"log"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/validate"
	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// unpack gives the configuration and the root folder of an image.
func unpack(t *testing.T, image v1.Image) (v1.Config, string) {
	t.Helper()
	config, err := image.ConfigFile()
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	files := mutate.Extract(image)
	defer files.Close()
	return config.Config, untar(t, files)
}

func firstDigest(t *testing.T, index v1.ImageIndex) v1.Hash {
	t.Helper()
	manifest, err := index.IndexManifest()
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return manifest.Manifests[0].Digest
}

func savedImage(t *testing.T) v1.Image {
	t.Helper()
	g := NewWithT(t)
	top, err := layout.ImageIndexFromPath(untar(t, bytes.NewReader(read(t, build(t, "image"), "image.tar"))))
	g.Expect(err).NotTo(HaveOccurred())
	index, err := top.ImageIndex(firstDigest(t, top))
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(validate.Index(index)).To(Succeed())
	image, err := index.Image(firstDigest(t, index))
	g.Expect(err).NotTo(HaveOccurred())
	return image
}

// With no kubelet here, the test starts the Deployment's container itself.
func TestTheInstallManifestsAndTheImageServeAClaim(t *testing.T) {
	c, out := bare(t), build(t, "dist", "IMAGE=example.org/ipclaim:1")
	for _, file := range []string{"prerequisites.yaml", "install.yaml"} {
		c.MustRun("", "kubectl", "apply", "-f", filepath.Join(out, file))
	}
	c.MustRun("", "kubectl", "wait", "--for=condition=Established", "crd", "--all")
	deployments, err := c.Kubernetes.AppsV1().Deployments(sandbox.PlaceholderNamespace).List(t.Context(), metav1.ListOptions{})
	c.Expect(err).NotTo(HaveOccurred())
	c.Expect(deployments.Items).To(HaveLen(1))
	pod := deployments.Items[0].Spec.Template.Spec
	c.Expect(pod.Containers[0]).To(And(HaveField("Image", "example.org/ipclaim:1"), HaveField("Command", BeEmpty())))
	kubeconfig, err := c.KubeconfigFor(t.Context(), sandbox.PlaceholderNamespace, pod.ServiceAccountName)
	c.Expect(err).NotTo(HaveOccurred())

	config, root := unpack(t, savedImage(t))
	c.Expect(config.User).To(Equal("65532:65532"))
	container := exec.Command(filepath.Join(root, config.Entrypoint[0]), append(pod.Containers[0].Args, "--health-probe-bind-address=0", "--metrics-bind-address=0")...)
	container.Env, container.Stderr, container.SysProcAttr = []string{"KUBECONFIG=" + kubeconfig}, t.Output(), &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	c.Expect(container.Start()).To(Succeed())
	defer func() {
		c.Expect(container.Process.Signal(syscall.SIGTERM)).To(Succeed())
		c.Expect(container.Wait()).To(Succeed())
	}()
	c.PoolAndClass(c.Span(1, 2))
	c.Claim("web")
	c.Service("web", harness.Naming("web"))
	c.AwaitAttached("web", c.V4(1))
	c.Delete(c.ServiceKey("web"))
	c.AwaitHeld(c.V4(1))

	c.MustRun("", "kubectl", "delete", "-f", filepath.Join(out, "install.yaml"))
	c.AwaitHeld(c.V4(1))
	const marks = `-o=jsonpath={range .items[*]}{.metadata.annotations.argocd\.argoproj\.io/sync-options} {.metadata.annotations.kustomize\.toolkit\.fluxcd\.io/prune}{.metadata.deletionTimestamp};{end}`
	c.Expect(c.MustRun("", "kubectl", "get", "-f", filepath.Join(out, "prerequisites.yaml"), marks)).To(Equal(strings.Repeat("Prune=false,Delete=false disabled;", 4)))
}

func TestTheImageIsPushedForBothArchitecturesToTheRegistryNamed(t *testing.T) {
	g := NewWithT(t)
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	reference, platforms := strings.TrimPrefix(server.URL, "http://")+"/ipclaim:"+version, allPlatforms[:2]
	run(t, []string{"DOCKER_CONFIG=" + t.TempDir()}, "go", append([]string{"run", "./cmd/release", "image", "-binaries", standIns(t, platforms...), "-name", reference}, platforms...)...)

	tag, err := name.NewTag(reference)
	g.Expect(err).NotTo(HaveOccurred())
	for _, text := range platforms {
		platform, err := v1.ParsePlatform(text)
		g.Expect(err).NotTo(HaveOccurred())
		image, err := remote.Image(tag, remote.WithPlatform(*platform))
		g.Expect(err).NotTo(HaveOccurred())
		config, root := unpack(t, image)
		g.Expect(read(t, root, config.Entrypoint[0])).To(BeEquivalentTo(text))
	}
}

func TestTheSavedImageHasNoTimeOrOwnerOfItsBuild(t *testing.T) {
	g, out, platform := NewWithT(t), t.TempDir(), allPlatforms[0]
	run(t, nil, "go", "run", "./cmd/release", "image", "-binaries", standIns(t, platform), "-name", "ipclaim:"+version, "-out", filepath.Join(out, "image.tar"), platform)

	var headers []*tar.Header
	packed := tar.NewReader(bytes.NewReader(read(t, out, "image.tar")))
	for header, err := packed.Next(); !errors.Is(err, io.EOF); header, err = packed.Next() {
		g.Expect(err).NotTo(HaveOccurred())
		headers = append(headers, header)
	}
	g.Expect(headers).To(HaveEach(And(HaveField("ModTime.UTC().Year()", 1980), HaveField("Uname", ""))))
}

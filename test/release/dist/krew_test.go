package dist

import (
	"bytes"
	"compress/gzip"
	"debug/elf"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"golang.org/x/tools/go/packages"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

var allPlatforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

var hostArchive = "kubectl-ipclaim_" + strings.ReplaceAll(host, "/", "_") + ".tar.gz"

func TestAReleaseIsReproducibleStaticAndStripped(t *testing.T) {
	g, out := NewWithT(t), build(t, "dist")
	g.Expect(os.RemoveAll(filepath.Join(sandbox.Root(), "bin", "release"))).To(Succeed())
	g.Expect(read(t, build(t, "dist"), "checksums.txt")).To(Equal(read(t, out, "checksums.txt")))
	g.Expect(run(t, nil, "sh", "-c", `cd "$0" && sha256sum -c checksums.txt`, out)).To(Equal(
		"install.yaml: OK\nipclaim-1.2.3-test.tgz: OK\nipclaim.yaml: OK\n" + hostArchive + ": OK\nmutating-policies-v1beta1.yaml: OK\nmutating-policies.yaml: OK\nprerequisites.yaml: OK\n"))
	g.Expect(harness.Tool("", "helm", "template", "ipclaim", filepath.Join(out, "ipclaim-1.2.3-test.tgz"), "--namespace="+sandbox.PlaceholderNamespace)).To(ContainSubstring(`image: "ipclaim:` + version))
	g.Expect(read(t, out, "install.yaml")).NotTo(ContainSubstring("MutatingAdmissionPolicy"))
	g.Expect(read(t, out, "mutating-policies.yaml")).To(ContainSubstring("apiVersion: admissionregistration.k8s.io/v1\nkind: MutatingAdmissionPolicy\n"))

	unzipped, err := gzip.NewReader(bytes.NewReader(read(t, out, hostArchive)))
	g.Expect(err).NotTo(HaveOccurred())
	folder := untar(t, unzipped)
	g.Expect(read(t, folder, "LICENSE")).To(ContainSubstring("Apache License"))
	g.Expect(bytes.Contains(read(t, folder, "kubectl-ipclaim"), []byte(sandbox.Root()+"/plugin"))).To(BeFalse(), "the binary has the builder's paths")
	binary, err := elf.Open(filepath.Join(folder, "kubectl-ipclaim"))
	g.Expect(err).NotTo(HaveOccurred())
	defer binary.Close()
	g.Expect(binary.Sections).NotTo(ContainElement(HaveField("Name", BeElementOf(".interp", ".symtab", ".debug_info"))))
}

// plugin has every field that krew reads. krew itself ignores a misspelt one.
type plugin struct {
	metav1.TypeMeta `json:",inline"`

	Metadata struct{ Name string } `json:"metadata"`
	Spec     struct {
		Version, Homepage, ShortDescription, Description, Caveats string
		Platforms                                                 []struct {
			Selector         metav1.LabelSelector
			URI, Sha256, Bin string
		}
	} `json:"spec"`
}

func TestKrewsValidatorAcceptsTheManifestForEveryPlatform(t *testing.T) {
	g, out, tools := NewWithT(t), t.TempDir(), filepath.Join(sandbox.Root(), "bin", "tools")
	server := httptest.NewServer(http.FileServer(http.Dir(out)))
	defer server.Close()
	run(t, nil, "go", append([]string{"run", "./cmd/release", "dist", "-version", version, "-url", server.URL, "-binaries", standIns(t, allPlatforms...),
		"-out", out, "-helm", filepath.Join(tools, "helm"), "-image", "ipclaim:" + version}, allPlatforms...)...)
	run(t, []string{"PATH=" + tools + ":" + os.Getenv("PATH")}, filepath.Join(tools, "validate-krew-manifest"), "-manifest", filepath.Join(out, "ipclaim.yaml"))

	var manifest plugin
	g.Expect(yaml.UnmarshalStrict(read(t, out, "ipclaim.yaml"), &manifest)).To(Succeed())
	g.Expect(manifest.Spec.Platforms).To(HaveLen(len(allPlatforms)))
	g.Expect(len(manifest.Spec.ShortDescription)).To(BeNumerically("<=", 50))
}

func TestThePluginThatKrewInstallsWorksThroughKubectl(t *testing.T) {
	c, out, root := bare(t), build(t, "dist"), t.TempDir()
	shell := func(script string) harness.Result {
		// Only krew's copy of the plugin is on this PATH.
		return c.Run("", "env", "KREW_ROOT="+root, "PATH="+filepath.Join(root, "bin")+":"+filepath.Join(sandbox.Root(), "bin", "tools")+":/usr/bin:/bin", "sh", "-c", script)
	}
	c.Expect(shell("kubectl ipclaim version").Code).NotTo(BeZero())
	installed := shell(fmt.Sprintf("kubectl krew install --manifest=%s/ipclaim.yaml --archive=%[1]s/%s", out, hostArchive))
	c.Expect(installed.Code).To(BeZero(), installed.Stderr)
	c.Expect(shell("kubectl ipclaim version").Stdout).To(ContainSubstring(version))

	c.Service("web", harness.Annotated(metallb.PoolAnnotation, "absent"))
	c.Expect(shell("kubectl ipclaim why-refused svc/web -n " + c.Name)).To(And(HaveField("Code", 3), HaveField("Stdout", ContainSubstring("PoolNotFound"))))

	c.Expect(shell(regexp.MustCompile(`ln -s .*`).FindString(installed.Stderr)).Code).To(BeZero(), "the command in the caveats")
	c.Expect(shell("kubectl __complete ipclaim why-refused -n " + c.Name + " svc/w").Stdout).To(HavePrefix("svc/web\n"))
}

func TestEveryPlatformTypeChecks(t *testing.T) {
	for _, platform := range slices.DeleteFunc(slices.Clone(allPlatforms), func(platform string) bool { return platform == host }) {
		g := NewWithT(t)
		system, arch, _ := strings.Cut(platform, "/")
		// From source, and the bodies of our own functions only: compiling would take minutes for each.
		loaded, err := packages.Load(&packages.Config{
			Mode: packages.LoadAllSyntax, Dir: sandbox.Root(), Env: append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=0"), ParseFile: parseOursWhole,
		}, "./cmd/kubectl-ipclaim")
		g.Expect(err).NotTo(HaveOccurred())
		ours := 0
		for checked := range packages.Postorder(loaded) {
			if strings.HasPrefix(checked.PkgPath, "github.com/ipclaim/") {
				ours++
				g.Expect(checked.Errors).To(BeEmpty(), platform)
			}
		}
		g.Expect(ours).To(BeNumerically(">", 10))
	}
}

func parseOursWhole(files *token.FileSet, path string, source []byte) (*ast.File, error) {
	file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
	if err != nil || strings.HasPrefix(path, sandbox.Root()+"/") {
		return file, err
	}
	for _, declaration := range file.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			function.Body = nil
		}
	}
	return file, nil
}

func TestGoInstallFromACloneReportsItsCommit(t *testing.T) {
	clone, bin := filepath.Join(t.TempDir(), "clone"), t.TempDir()
	run(t, nil, "git", "clone", "--quiet", "file://"+sandbox.Root(), clone)
	run(t, []string{"GOBIN=" + bin}, "go", "install", "-C", clone, "-buildvcs=true", "./cmd/kubectl-ipclaim")
	// On a tagged commit Go reports the tag, and elsewhere the commit.
	names := strings.Fields(run(t, nil, "sh", "-c", `git -C "$0" rev-parse --short=12 HEAD; git -C "$0" tag --points-at HEAD`, clone))
	NewWithT(t).Expect(run(t, nil, filepath.Join(bin, "kubectl-ipclaim"), "version")).To(MatchRegexp(strings.Join(names, "|")))
}

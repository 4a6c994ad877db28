package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"k8s.io/apimachinery/pkg/util/version"
)

type release struct {
	Version, URL string
	Archives     []archive

	binaries, out, helm, image string
}

// buildDist makes the archives, the krew manifest, the chart, the install manifests and the checksums.
func buildDist(args []string) error {
	var r release
	flags := flag.NewFlagSet("dist", flag.ExitOnError)
	flags.StringVar(&r.Version, "version", "", "the release's version, such as v1.2.3")
	flags.StringVar(&r.URL, "url", "", "where the archives will be published")
	flags.StringVar(&r.binaries, "binaries", "", "the folder with a binary in OS/ARCH for each platform")
	flags.StringVar(&r.out, "out", "", "the folder to fill")
	flags.StringVar(&r.helm, "helm", "helm", "the helm program")
	flags.StringVar(&r.image, "image", "", "the image that install.yaml runs")
	if err := flags.Parse(args); err != nil {
		return err
	}
	return r.pack(flags.Args())
}

func (r release) pack(platforms []string) error {
	if _, err := version.ParseSemantic(r.Version); err != nil || !strings.HasPrefix(r.Version, "v") {
		return fmt.Errorf("krew needs a version such as v1.2.3, not %q", r.Version)
	}
	files, err := r.manifests()
	if err != nil {
		return err
	}
	name, packedChart, err := r.packChart()
	if err != nil {
		return err
	}
	files[name] = packedChart
	for _, platform := range platforms {
		packed, data, err := newArchive(r.binaries, platform)
		if err != nil {
			return fmt.Errorf("packing %s: %w", platform, err)
		}
		r.Archives, files[packed.Name] = append(r.Archives, packed), data
	}
	plugin, err := template.ParseFiles("krew/ipclaim.yaml.tmpl")
	if err != nil {
		return err
	}
	var manifest bytes.Buffer
	if err := plugin.Execute(&manifest, r); err != nil {
		return err
	}
	files["ipclaim.yaml"] = manifest.Bytes()
	return r.write(files)
}

func (r release) write(files map[string][]byte) error {
	var sums []byte
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(files[name]), name)
	}
	files["checksums.txt"] = sums
	// An archive that an earlier run made must not pass for part of this release.
	archives, _ := filepath.Glob(filepath.Join(r.out, program+"_*"))
	charts, _ := filepath.Glob(filepath.Join(r.out, "ipclaim-*.tgz"))
	for _, path := range append(archives, charts...) {
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(r.out, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

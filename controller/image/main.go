// Command image builds the controller's multi-architecture OCI image from built binaries, with no
// container engine. `make image` runs it from the top of the checkout.
package main

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

func main() {
	binaries := flag.String("binaries", "", "the folder with a binary in OS/ARCH for each platform")
	reference := flag.String("name", "", "the image's name and tag")
	version := flag.String("version", "", "the binaries' version")
	out := flag.String("out", "", "the tarball to write; without it, the image is pushed")
	flag.Parse()
	index, err := newIndex(*binaries, *version, flag.Args())
	switch {
	case err != nil:
	case *out != "":
		err = save(index, *reference, *out)
	default:
		err = push(index, *reference)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "image:", err)
		os.Exit(1)
	}
}

// push goes only to a registry that the name spells out, never to a default one.
func push(index v1.ImageIndex, reference string) error {
	tag, err := name.NewTag(reference, name.StrictValidation)
	if err != nil {
		return fmt.Errorf("IMAGE must have the form REGISTRY/NAME:TAG: %w", err)
	}
	if err := remote.WriteIndex(tag, index, remote.WithAuthFromKeychain(authn.DefaultKeychain)); err != nil {
		return fmt.Errorf("pushing %s: %w", tag, err)
	}
	return nil
}

// save writes an OCI layout as a tarball, which containerd, skopeo and podman load.
func save(index v1.ImageIndex, reference, path string) error {
	scratch, err := os.MkdirTemp("", "image")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	folder, err := layout.Write(scratch, empty.Index)
	if err != nil {
		return err
	}
	if err := folder.AppendIndex(index, layout.WithAnnotations(map[string]string{"org.opencontainers.image.ref.name": reference})); err != nil {
		return err
	}
	var files []file
	err = fs.WalkDir(os.DirFS(scratch), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, file{name: name, source: filepath.Join(scratch, name), mode: 0o644})
		}
		return err
	})
	if err != nil {
		return err
	}
	tarball, err := tarOf(files)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, tarball, 0o644)
}

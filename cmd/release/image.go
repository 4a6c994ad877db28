package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

// buildImage makes the controller's multi-architecture OCI image, with no container engine.
func buildImage(args []string) error {
	flags := flag.NewFlagSet("image", flag.ExitOnError)
	binaries := flags.String("binaries", "", "the folder with a binary in OS/ARCH for each platform")
	reference := flags.String("name", "", "the image's name and tag")
	version := flags.String("version", "", "the binaries' version")
	out := flags.String("out", "", "the tarball to write; without it, the image is pushed")
	if err := flags.Parse(args); err != nil {
		return err
	}
	index, err := newIndex(*binaries, *version, flags.Args())
	switch {
	case err != nil:
		return err
	case *out != "":
		return save(index, *reference, *out)
	}
	return push(index, *reference)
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
	entries, err := entriesIn(os.DirFS(scratch))
	if err != nil {
		return err
	}
	var tarball bytes.Buffer
	if err := writeTar(&tarball, entries); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, tarball.Bytes(), 0o644)
}

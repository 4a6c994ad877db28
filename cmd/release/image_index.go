package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	media "github.com/google/go-containerregistry/pkg/v1/types"
)

// user is numeric, so that the kubelet can tell that it is not root.
const user = "65532:65532"

func newIndex(binaries, version string, platforms []string) (v1.ImageIndex, error) {
	if len(platforms) == 0 {
		return nil, errors.New("PLATFORMS names no Linux platform")
	}
	index := mutate.IndexMediaType(empty.Index, media.OCIImageIndex)
	for _, text := range platforms {
		platform, err := v1.ParsePlatform(text)
		if err != nil {
			return nil, err
		}
		image, err := newImage(filepath.Join(binaries, text, program), version, platform)
		if err != nil {
			return nil, fmt.Errorf("building for %s: %w", text, err)
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Descriptor: v1.Descriptor{Platform: platform}})
	}
	return index, nil
}

// newImage has no base: the binary is static, and trusts only the CA that its pod is given.
func newImage(binary, version string, platform *v1.Platform) (v1.Image, error) {
	entries, err := withLicense(program, binary)
	if err != nil {
		return nil, err
	}
	var content bytes.Buffer
	if err := writeTar(&content, entries); err != nil {
		return nil, err
	}
	layer, err := tarball.LayerFromOpener(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content.Bytes())), nil },
		tarball.WithMediaType(media.OCILayer), tarball.WithCompressedCaching)
	if err != nil {
		return nil, err
	}
	image, err := mutate.ConfigFile(mutate.ConfigMediaType(mutate.MediaType(empty.Image, media.OCIManifestSchema1), media.OCIConfigJSON), &v1.ConfigFile{
		OS: platform.OS, Architecture: platform.Architecture, RootFS: v1.RootFS{Type: "layers"},
		Config: v1.Config{
			Entrypoint: []string{"/" + program}, Cmd: []string{"serve"}, User: user,
			Labels: map[string]string{"org.opencontainers.image.version": version, "org.opencontainers.image.licenses": "Apache-2.0"},
		},
	})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(image, layer)
}

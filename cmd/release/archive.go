package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const program = "kubectl-ipclaim"

// epoch dates every entry, so that the same binary gives the same archive. Zip has no earlier date.
var epoch = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)

type archive struct {
	OS, Arch, Name, Binary, Sum string
}

type entry struct {
	name string
	mode fs.FileMode
	data []byte
}

func newArchive(binaries, platform string) (archive, []byte, error) {
	system, arch, _ := strings.Cut(platform, "/")
	a, extension, write := archive{OS: system, Arch: arch, Binary: program}, "tar.gz", writeTarGzip
	if system == "windows" {
		a.Binary, extension, write = program+".exe", "zip", writeZip
	}
	entries, err := withLicense(a.Binary, filepath.Join(binaries, system, arch, a.Binary))
	if err != nil {
		return a, nil, err
	}
	var data bytes.Buffer
	if err := write(&data, entries); err != nil {
		return a, nil, err
	}
	a.Name, a.Sum = fmt.Sprintf("%s_%s_%s.%s", program, system, arch, extension), fmt.Sprintf("%x", sha256.Sum256(data.Bytes()))
	return a, data.Bytes(), nil
}

func withLicense(name, path string) ([]entry, error) {
	binary, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	license, err := os.ReadFile("LICENSE")
	return []entry{{name, 0o755, binary}, {"LICENSE", 0o644, license}}, err
}

// entriesIn leaves out the times and owners that tar's own AddFS would record.
func entriesIn(folder fs.FS) (entries []entry, err error) {
	err = fs.WalkDir(folder, ".", func(name string, found fs.DirEntry, err error) error {
		if err != nil || found.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		entries = append(entries, entry{name, 0o644, data})
		return err
	})
	return entries, err
}

func writeTarGzip(out io.Writer, entries []entry) error {
	compressed := gzip.NewWriter(out)
	return errors.Join(writeTar(compressed, entries), compressed.Close())
}

func writeTar(out io.Writer, entries []entry) error {
	packed := tar.NewWriter(out)
	for _, e := range entries {
		if err := packed.WriteHeader(&tar.Header{Name: e.name, Mode: int64(e.mode), Size: int64(len(e.data)), ModTime: epoch}); err != nil {
			return err
		}
		if _, err := packed.Write(e.data); err != nil {
			return err
		}
	}
	return packed.Close()
}

func writeZip(out io.Writer, entries []entry) error {
	packed := zip.NewWriter(out)
	for _, e := range entries {
		header := &zip.FileHeader{Name: e.name, Method: zip.Deflate, Modified: epoch}
		header.SetMode(e.mode)
		file, err := packed.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(e.data); err != nil {
			return err
		}
	}
	return packed.Close()
}

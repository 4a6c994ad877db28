// Package manifest reads the objects that a view can hold from files as people have them.
package manifest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// MaxMiB bounds all input together.
const MaxMiB = 64

// heapGoal has the collector work harder, instead of doubling the heap, so that the largest input fits in 1 GiB.
const heapGoal = 800 << 20

var errTooLarge = fmt.Errorf("the input is larger than the limit of %d MiB", MaxMiB)

// file is the content of one file, or of stdin.
type file struct {
	name string
	data []byte
	// named says that the user gave this file, and not its directory.
	named bool
}

// Request says what to read.
type Request struct {
	// Paths are files, directories, and "-" for stdin.
	Paths     []string
	Recursive bool
	Stdin     io.Reader
	// Kustomization is a directory to render. Offline leaves out what that would fetch.
	Kustomization string
	Offline       bool
	// Namespace is for the objects that have none.
	Namespace string
}

// Set is what was read.
type Set struct {
	Objects []view.Object
	// Origins names the file of each object.
	Origins    map[view.Object]string
	Unrendered []Unrendered
	// Bundle is the first document of a bundle, as JSON, and BundleFile is where that was.
	Bundle     []byte
	BundleFile string
}

// Read reads files, and the .yaml, .yml and .json files of directories, in order.
func Read(request Request) (Set, error) {
	debug.SetMemoryLimit(min(heapGoal, debug.SetMemoryLimit(-1)))
	files, err := load(request.Paths, request.Recursive, request.Stdin)
	if err != nil {
		return Set{}, err
	}
	set := Set{Origins: map[view.Object]string{}}
	if files = set.leaveOutSources(files); request.Kustomization != "" {
		rendered, err := set.kustomize(request.Kustomization, request.Offline)
		if err != nil {
			return Set{}, err
		}
		files = append(files, rendered)
	}
	var aliases aliasBudget
	for _, f := range files {
		if err := set.parse(f, &aliases); err != nil {
			return Set{}, fmt.Errorf("%s: %w", f.name, err)
		}
	}
	placeIn(request.Namespace, set.Objects)
	return set, nil
}

// load reads all input, so that too much is refused before any is parsed.
func load(paths []string, recursive bool, stdin io.Reader) (files []file, err error) {
	total := 0
	for _, path := range paths {
		names, err := filesUnder(path, recursive)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			f := file{name: name, named: name == path}
			if f.data, err = readAtMost(name, stdin, MaxMiB<<20-total); name == "-" {
				f.name = "stdin"
			}
			if err != nil {
				return nil, fmt.Errorf("reading %s: %w", f.name, err)
			}
			files, total = append(files, f), total+len(f.data)
		}
	}
	if len(files) > 0 && total == 0 {
		return nil, errors.New("the input is empty") // most likely the command before the pipe failed
	}
	return files, nil
}

func filesUnder(root string, recursive bool) ([]string, error) {
	if strings.Contains(root, "://") {
		return nil, fmt.Errorf("reading %s: URLs are not fetched; download it, or pipe it to -f -", root)
	}
	if info, err := os.Stat(root); root == "-" || err != nil || !info.IsDir() {
		return []string{root}, nil // opening it gives the better error
	}
	var files []string
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && (!recursive || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case !entry.IsDir() && slices.Contains(resource.FileExtensions, strings.ToLower(filepath.Ext(path))):
			files = append(files, filepath.Join(root, path))
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, fmt.Errorf("reading %s: %w", root, err)
	case len(files) == 0 && recursive:
		return nil, fmt.Errorf("%s has no .yaml, .yml or .json file", root)
	case len(files) == 0:
		return nil, fmt.Errorf("%s has no .yaml, .yml or .json file; -R also reads its subdirectories", root)
	}
	return files, nil
}

func readAtMost(path string, source io.Reader, limit int) ([]byte, error) {
	if path != "-" {
		opened, err := os.Open(path)
		if err != nil {
			return nil, errors.Unwrap(err) // the caller names the file
		}
		defer opened.Close()
		source = opened
	}
	data, err := io.ReadAll(io.LimitReader(source, int64(limit)+1))
	if len(data) > limit {
		return nil, errTooLarge
	}
	return data, err
}

// plainText decodes as kubectl does, and gives UTF-8 with LF and no byte order mark.
func plainText(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	// Files that were joined with cat keep their marks.
	return bytes.ReplaceAll(text, []byte("\n\ufeff"), []byte("\n")), err
}

// placeIn gives each object of a file the namespace that kubectl would.
func placeIn(namespace string, objects []view.Object) {
	for _, object := range objects {
		if cluster.ResourceOf(view.KeyOf(object).Kind).Namespaced {
			object.SetNamespace(cmp.Or(object.GetNamespace(), namespace))
		} else {
			object.SetNamespace("")
		}
	}
}

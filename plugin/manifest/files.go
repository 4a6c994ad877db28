// Package manifest reads the objects that a view can hold from files as people have them.
package manifest

import (
	"bytes"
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

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// MaxMiB bounds all input together.
const MaxMiB = 64

// heapGoal has the collector work harder, instead of doubling the heap, so that the largest input fits in 1 GiB.
const heapGoal = 800 << 20

var errTooLarge = fmt.Errorf("the input is larger than the limit of %d MiB", MaxMiB)

// Read reads files, the .yaml, .yml and .json files of directories, and "-" for stdin, in order.
func Read(paths []string, recursive bool, stdin io.Reader) ([]view.Object, error) {
	debug.SetMemoryLimit(min(heapGoal, debug.SetMemoryLimit(-1)))
	var objects []view.Object
	var aliases aliasBudget
	left := int64(MaxMiB << 20)
	files, err := expand(paths, recursive, left)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		named := slices.Contains(paths, file)
		data, err := readAtMost(file, stdin, left)
		if file == "-" {
			file = "stdin"
		}
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", file, err)
		}
		left -= int64(len(data))
		parsed, alien, err := parse(data, &aliases)
		// A directory may have a values.yaml. But this may be a tool's error message, and must not pass for ok.
		if alien && named {
			err = errors.New("it has no Kubernetes object")
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		objects = append(objects, parsed...)
	}
	if len(files) > 0 && left == MaxMiB<<20 {
		return nil, errors.New("the input is empty") // most likely the command before the pipe failed
	}
	return objects, nil
}

// expand lists the files to read, and refuses too much before any is parsed.
func expand(paths []string, recursive bool, left int64) ([]string, error) {
	var files []string
	for _, path := range paths {
		if path == "-" {
			files = append(files, path)
			continue
		}
		if strings.Contains(path, "://") {
			return nil, fmt.Errorf("reading %s: URLs are not fetched; download it, or pipe it to -f -", path)
		}
		found, err := filesUnder(path, recursive)
		if err != nil {
			return nil, err
		}
		for _, file := range found {
			if info, err := os.Stat(file); err == nil {
				left -= info.Size()
			}
			if left < 0 {
				return nil, fmt.Errorf("reading %s: %w", file, errTooLarge)
			}
		}
		files = append(files, found...)
	}
	return files, nil
}

func filesUnder(root string, recursive bool) ([]string, error) {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return []string{root}, nil // opening it gives the better error
	}
	var files []string
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && (!recursive || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case !entry.IsDir() && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(path))):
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

func readAtMost(path string, source io.Reader, limit int64) ([]byte, error) {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, errors.Unwrap(err) // the caller names the file
		}
		defer file.Close()
		source = file
	}
	data, err := io.ReadAll(io.LimitReader(source, limit+1))
	if int64(len(data)) > limit {
		return nil, errTooLarge
	}
	return data, err
}

// plainText gives UTF-8 with LF and no byte order mark. UTF-16 without a mark shows by the zero
// byte beside its first character.
func plainText(data []byte) ([]byte, error) {
	fallback := unicode.UTF8
	switch {
	case len(data) < 2:
	case data[0] != 0 && data[1] == 0:
		fallback = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case data[0] == 0 && data[1] != 0:
		fallback = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), data)
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	// Files that were joined with cat keep their marks.
	return bytes.ReplaceAll(text, []byte("\n\ufeff"), []byte("\n")), err
}

package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"sigs.k8s.io/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// document is a stretch of a file, and the line on which it starts.
type document struct {
	text []byte
	line int
}

// parse also reports whether the data has content of which nothing is a Kubernetes object.
func parse(data []byte, aliases *aliasBudget) (objects []view.Object, unrelated bool, err error) {
	text, err := plainText(data)
	if err != nil {
		return nil, false, err
	}
	content, typed := false, false
	for _, doc := range split(text) {
		values, err := doc.values(aliases)
		if err != nil {
			return nil, false, err
		}
		for _, value := range values {
			decoded, err := decode(value.text, header{})
			if err != nil {
				return nil, false, fmt.Errorf("line %d: %w", value.line, err)
			}
			objects = append(objects, decoded...)
			content, typed = true, typed || bytes.Contains(value.text, []byte(`"apiVersion"`))
		}
	}
	return objects, content && !typed, nil
}

var (
	separator = regexp.MustCompile(`^(---|\.\.\.)(\s|$)`)
	// filler is a line of comment, a directive or nothing.
	filler   = regexp.MustCompile(`^(%.*|\s*(#.*)?)\n?$`)
	yamlLine = regexp.MustCompile(`(?s)^.*?yaml: (?:unmarshal errors:\s+)?(?:line (\d+): )?([^\n]*)`)
)

// split cuts at YAML's separators. Each document starts at its first line of content.
func split(text []byte) []document {
	var documents []document
	number, start, end, open := 0, 0, 0, false
	for line := range bytes.Lines(text) {
		number, end = number+1, end+len(line)
		if (line[0] == '-' || line[0] == '.') && separator.Match(line) {
			line, open = line[3:], false
		}
		if !open && !filler.Match(line) {
			documents, start, open = append(documents, document{line: number}), end-len(line), true
		}
		if open {
			documents[len(documents)-1].text = text[start:end]
		}
	}
	return documents
}

// values gives a document as JSON. One that is JSON already may be several values in a row, as jq
// prints them.
func (d document) values(aliases *aliasBudget) ([]document, error) {
	var jsonErr error
	if first := bytes.TrimSpace(d.text); bytes.HasPrefix(first, []byte("{")) || bytes.HasPrefix(first, []byte("[")) {
		var values []document
		if values, jsonErr = d.jsonValues(); jsonErr == nil {
			return values, nil
		}
		if bytes.HasPrefix(bytes.TrimLeft(first, "{[ \t\n"), []byte(`"`)) {
			return nil, jsonErr
		}
	}
	convert := d.toJSON
	if len(d.text) > MaxObjectMiB<<20 {
		convert = d.listToJSON
	}
	converted, err := convert(aliases)
	return []document{{text: converted, line: d.line}}, err
}

func (d document) toJSON(aliases *aliasBudget) ([]byte, error) {
	if len(d.text) > MaxObjectMiB<<20 {
		return nil, fmt.Errorf("line %d: this YAML is larger than the limit of %d MiB for one object; a longer List must have its items in block style, or be JSON", d.line, MaxObjectMiB)
	}
	if err := aliases.spend(d.text); err != nil {
		return nil, d.yamlError(err)
	}
	// Strictly, since a repeated key is mostly a forgotten ---, which would hide an object.
	converted, err := yaml.YAMLToJSONStrict(d.text)
	if err != nil && bytes.Contains(d.text, []byte("<<:")) {
		converted, err = yaml.YAMLToJSON(d.text) // a key may override a merged one
	}
	if err != nil {
		return nil, d.yamlError(err)
	}
	return converted, nil
}

func (d document) jsonValues() ([]document, error) {
	var values []document
	line, counted := d.line, 0
	lineAt := func(offset int64) int {
		line += bytes.Count(d.text[counted:max(counted, int(offset))], []byte("\n"))
		counted = max(counted, int(offset))
		return line
	}
	for decoder := json.NewDecoder(bytes.NewReader(d.text)); ; {
		var value json.RawMessage
		var syntax *json.SyntaxError
		switch err := decoder.Decode(&value); {
		case errors.Is(err, io.EOF):
			return values, nil
		case errors.As(err, &syntax):
			return nil, fmt.Errorf("line %d: %w", lineAt(min(syntax.Offset, int64(len(d.text)))-1), err)
		case err != nil:
			return nil, fmt.Errorf("line %d: the JSON ends too early", lineAt(int64(len(bytes.TrimSpace(d.text)))))
		}
		values = append(values, document{text: value, line: lineAt(decoder.InputOffset() - int64(len(value)))})
	}
}

// yamlError counts the parser's line from the start of the file.
func (d document) yamlError(err error) error {
	line, problem := d.line, err.Error()
	if match := yamlLine.FindStringSubmatch(problem); match != nil {
		within, _ := strconv.Atoi(match[1]) // absent on the first line
		// The parser may notice a fault only once it is past the end.
		last := bytes.Count(bytes.TrimSpace(d.text), []byte("\n"))
		line, problem = line+min(max(within-1, 0), last), match[2]
	}
	if bytes.Contains(d.text, []byte("{{")) {
		problem += " (if this is a Helm template, pipe `helm template` to -f -)"
	}
	return fmt.Errorf("line %d: %.300s", line, problem)
}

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
)

// document is a stretch of a file, and the line on which it starts.
type document struct {
	text []byte
	line int
}

// errUnrelated is for a named file only. A directory may have a values.yaml, but this may be a tool's error message.
var errUnrelated = errors.New("it has no Kubernetes object")

// parse adds a file's objects. In a directory, a fault in what is none of our kinds does not stop it.
func (s *Set) parse(f file, aliases *aliasBudget) error {
	text, err := plainText(f.data)
	if err != nil {
		return err
	}
	content, typed := false, false
	for _, doc := range split(text) {
		values, err := doc.values(aliases)
		for i := 0; err == nil && i < len(values); i++ {
			content, typed = true, typed || bytes.Contains(values[i].text, []byte(`"apiVersion"`))
			err = s.add(f, values[i])
		}
		switch {
		case err == nil:
		case f.named || aliases.exceeded():
			return err
		case bytes.Contains(text, []byte("{{")) && !json.Valid(text):
			s.leaveOut(f.name, "it is a template", doc.text)
		case ofJudgedKind(doc.text):
			return err
		default:
			s.leaveOut(f.name, "it cannot be read: "+err.Error(), nil)
		}
	}
	switch {
	case typed || !content:
	case f.named:
		return errUnrelated
	default:
		s.leaveOut(f.name, errUnrelated.Error(), nil)
	}
	return nil
}

// add takes one JSON value.
func (s *Set) add(f file, value document) error {
	objects, err := decode(value.text, header{}, func(head header, text []byte, why string) {
		if head.Kind == BundleKind {
			s.Bundle, s.BundleFile = text, f.name
		} else {
			s.leaveOut(f.name, why, text)
		}
	})
	if err != nil {
		return fmt.Errorf("line %d: %w", value.line, err)
	}
	for _, object := range objects {
		s.Objects, s.Origins[object] = append(s.Objects, object), f.name
	}
	return nil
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

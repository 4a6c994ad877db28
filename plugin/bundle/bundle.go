package bundle

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/cli"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/manifest"
)

// Bundle is one reading of a cluster, as it can be passed on.
type Bundle struct {
	Header
	documents [][]byte
}

// Header has what a report depends on beside the objects. Those of the cluster follow it, and then those of the files.
type Header struct {
	APIVersion string    `json:"apiVersion"`
	Kind       string    `json:"kind"`
	Time       time.Time `json:"time"`
	Offline    bool      `json:"offline,omitempty"`
	Tenant     bool      `json:"tenant,omitempty"`

	Settings  view.Settings      `json:"settings"`
	Instances diagnose.Instances `json:"instances"`
	Coverage  view.Coverage      `json:"coverage"`
	// Stored counts the cluster's objects, and Files names the file of each other one.
	Stored     int                   `json:"stored"`
	Files      []string              `json:"files,omitempty"`
	Unrendered []manifest.Unrendered `json:"unrendered,omitempty"`
	// Question is absent if why-refused did not make the bundle.
	Question *Question `json:"question,omitempty"`
}

// Question is what was asked about.
type Question struct {
	Targets []view.Key `json:"targets"`
	// Gap says why there may have been more, and Nothing is the headline if there was none.
	Gap     string `json:"gap,omitempty"`
	Nothing string `json:"nothing"`
}

// Of copies a cluster, and the files that are about to be laid over it.
func Of(input diagnose.Input, files *manifest.Set) (*Bundle, error) {
	b := &Bundle{Header: Header{
		APIVersion: cli.APIVersion, Kind: manifest.BundleKind, Time: input.Now.UTC(), Offline: input.Offline, Tenant: input.Tenant,
		Settings: input.Settings, Instances: input.Instances, Coverage: input.Coverage(),
	}}
	var objects []view.Object
	for _, kind := range cluster.Kinds() {
		objects = append(objects, view.All[view.Object](input.View, kind)...)
	}
	stored := len(objects)
	if files != nil {
		objects, b.Unrendered = append(objects, files.Objects...), files.Unrendered
	}
	redactor := newRedactor(objects)
	for i, object := range objects {
		switch text, err := redactor.saved(object); {
		case err != nil:
			return nil, fmt.Errorf("saving %s: %w", view.KeyOf(object), err)
		case text == nil:
		case i < stored:
			b.documents, b.Stored = append(b.documents, text), b.Stored+1
		default:
			b.documents, b.Files = append(b.documents, text), append(b.Files, files.Origins[object])
		}
	}
	return b, nil
}

// Write prints the bundle as YAML.
func (b *Bundle) Write(out io.Writer) error {
	head, err := json.Marshal(b.Header)
	if err == nil {
		head, err = yaml.JSONToYAML(cluster.EscapeJSON(head))
	}
	if err == nil {
		_, err = out.Write(bytes.Join(append([][]byte{head}, b.documents...), []byte("---\n")))
	}
	return err
}

// Open takes a bundle out of what was read, and leaves in that only what is to be laid over its cluster.
func Open(files *manifest.Set) (diagnose.Input, *Question, error) {
	var head Header
	if err := json.Unmarshal(files.Bundle, &head); err != nil {
		return diagnose.Input{}, nil, fmt.Errorf("%s: reading the bundle: %w", files.BundleFile, err)
	}
	own := lists.Keep(files.Objects, func(object view.Object) bool { return files.Origins[object] == files.BundleFile })
	if head.Stored < 0 || len(own) != head.Stored+len(head.Files) {
		return diagnose.Input{}, nil, fmt.Errorf("%s: the bundle should have %d objects, and has %d. To judge an edited one, remove its first document", files.BundleFile, head.Stored+len(head.Files), len(own))
	}
	input := diagnose.Input{View: view.New(head.Settings), Instances: head.Instances, Now: head.Time, Offline: head.Offline, Tenant: head.Tenant}
	input.SetCoverage(head.Coverage)
	for i, object := range own {
		if i < head.Stored {
			input.Put(object)
			delete(files.Origins, object)
		} else {
			files.Origins[object] = head.Files[i-head.Stored]
		}
	}
	files.Objects = lists.Keep(files.Objects, func(object view.Object) bool { return files.Origins[object] != "" })
	if files.Unrendered = append(head.Unrendered, files.Unrendered...); len(files.Objects) > len(head.Files) {
		return input, nil, nil // further files are a new question
	}
	return input, head.Question, nil
}

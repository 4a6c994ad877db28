package manifest

import (
	"bytes"
	"fmt"

	"go.yaml.in/yaml/v3"
)

// MaxAliasMiB bounds what YAML aliases may add to all input together.
const MaxAliasMiB = 8

// nodeBytes is the least that any value counts for, so that many empty ones are bounded too.
const nodeBytes = 16

// aliasBudget counts the bytes that aliases have added.
type aliasBudget int

// spend measures a document's aliases before anything expands them. In a tree of nodes they are only pointers.
func (b *aliasBudget) spend(text []byte) error {
	if !bytes.Contains(text, []byte("&")) || !bytes.Contains(text, []byte("*")) {
		return nil
	}
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		return err
	}
	if b.measure(&root, map[*yaml.Node]int{}); b.exceeded() {
		return fmt.Errorf("YAML aliases would add more than the limit of %d MiB to the input", MaxAliasMiB)
	}
	return nil
}

// measure gives a node's size with its aliases expanded. It stops counting past the limit, so that no sum overflows.
func (b *aliasBudget) measure(node *yaml.Node, anchored map[*yaml.Node]int) int {
	if node.Kind == yaml.AliasNode {
		if b.exceeded() {
			return 0
		}
		*b += aliasBudget(anchored[node.Alias])
		return anchored[node.Alias]
	}
	size := nodeBytes + len(node.Value)
	for _, child := range node.Content {
		size += b.measure(child, anchored)
	}
	if node.Anchor != "" {
		anchored[node] = size
	}
	return size
}

func (b *aliasBudget) exceeded() bool {
	return *b > MaxAliasMiB<<20
}

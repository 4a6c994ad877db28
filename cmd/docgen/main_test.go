package main

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
)

func TestPagesAreUpToDate(t *testing.T) {
	g := NewWithT(t)
	for name, want := range pages() {
		got, err := os.ReadFile(filepath.Join("..", "..", "docs", name))
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(string(got)).To(Equal(want), "docs/%s is stale: run `make generate`", name)
	}
}

package handover

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

func TestTheArchitecturePageHasEveryStateAndObstacle(t *testing.T) {
	g := NewWithT(t)
	declared := constants[State](g, "state.go", "State")
	g.Expect(states()).To(Equal(declared))
	g.Expect(firstColumn[State](g, "State")).To(Equal(declared))
	g.Expect(firstColumn[Obstacle](g, "Obstacle")).To(Equal(constants[Obstacle](g, "obstacle.go", "Obstacle")))
}

// constants lists the values, other than the empty one, that a file declares for a type.
func constants[T ~string](g *WithT, file, typeName string) (values []T) {
	source, err := parser.ParseFile(token.NewFileSet(), file, nil, 0)
	g.Expect(err).NotTo(HaveOccurred())
	for node := range ast.Preorder(source) {
		if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
			if name, ok := spec.Type.(*ast.Ident); ok && name.Name == typeName && spec.Values[0].(*ast.BasicLit).Value != `""` {
				values = append(values, T(strings.Trim(spec.Values[0].(*ast.BasicLit).Value, `"`)))
			}
		}
	}
	g.Expect(values).NotTo(BeEmpty())
	return values
}

func firstColumn[T ~string](g *WithT, heading string) (cells []T) {
	page, err := os.ReadFile("../../docs/architecture.md")
	g.Expect(err).NotTo(HaveOccurred())
	_, rest, _ := strings.Cut(string(page), "\n| "+heading+" |")
	table, _, _ := strings.Cut(rest, "\n\n")
	for _, match := range regexp.MustCompile("(?m)^\\| `(\\w+)`").FindAllStringSubmatch(table, -1) {
		cells = append(cells, T(match[1]))
	}
	return cells
}

package cluster

import (
	"testing"

	. "github.com/onsi/gomega"
)

func TestControlCharactersSurviveInYAML(t *testing.T) {
	manifest := Manifest(`{"kind":"Service","metadata":{"annotations":{"note":"\u001b\u007f\u009b"}}}`)
	NewWithT(t).Expect(manifest.YAML()).To(ContainSubstring(`note: "\e\x7F\x9B"`))
}

package v1alpha1_test

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
)

// Stored objects and other controllers use these names, so a change here is a breaking one.
func TestTheNamesOnTheWire(t *testing.T) {
	const group, driver = "local.sdn.cozystack.io", "metallb.drivers.local.sdn.cozystack.io"
	for want, name := range map[string]string{
		driver:    v1alpha1.Provisioner,
		"ipclaim": v1alpha1.FieldManager,
		"ipaddressclass." + group + "/is-default-class":    v1alpha1.DefaultClassAnnotation,
		"ipaddressclass." + group + "/is-auto-claim-class": v1alpha1.AutoClaimClassAnnotation,
		"ipaddressclass." + group + "/max-per-namespace":   v1alpha1.MaxPerNamespaceAnnotation,
		"ipaddress." + group + "/held":                     v1alpha1.HeldAnnotation,
		group + "/bound-as":                                v1alpha1.BoundAsAnnotation,
		group + "/provisioner":                             v1alpha1.ProvisionerAnnotation,
		group + "/ip-address-claim":                        v1alpha1.ClaimAnnotation,
		group + "/ip-address-class":                        v1alpha1.ClassAnnotation,
		group + "/auto-claim":                              v1alpha1.AutoClaimAnnotation,
		group + "/unmanaged":                               v1alpha1.UnmanagedAnnotation,
		group + "/claim-protection":                        v1alpha1.ClaimFinalizer,
		group + "/address-protection":                      v1alpha1.AddressFinalizer,
		group + "/class-protection":                        v1alpha1.ClassFinalizer,
		driver + "/pinned":                                 v1alpha1.PinnedAnnotation,
		driver + "/attached":                               v1alpha1.AttachedAnnotation,
		driver + "/reserved":                               v1alpha1.ReservedLabel,
		driver + "/placeholder":                            v1alpha1.PlaceholderLabel,
		driver + "/ip-address":                             v1alpha1.AddressLabel,
		driver + "/claim-namespace":                        v1alpha1.ClaimNamespaceAnnotation,
		driver + "/claim-name":                             v1alpha1.ClaimNameAnnotation,
		driver + "/teardown":                               v1alpha1.TeardownFinalizer,
		driver + "/handoff":                                v1alpha1.HandoffFinalizer,
	} {
		NewWithT(t).Expect(name).To(Equal(want))
	}
}

func TestEverySpellingOfAnAddressHasOneName(t *testing.T) {
	for text, want := range map[string]string{
		"203.0.113.7":        "ip-203-0-113-7",
		"::ffff:203.0.113.7": "ip-203-0-113-7",
		"2001:db8::7":        "ip-2001-db8--7",
		"2001:0DB8:0:0::7":   "ip-2001-db8--7",
		"2001:db8::":         "ip-2001-db8--0",
	} {
		NewWithT(t).Expect(v1alpha1.AddressName(v1alpha1.ParseIP(text))).To(Equal(want), text)
	}
}

func TestOtherTextIsNoAddress(t *testing.T) {
	for _, text := range []string{"", "203.0.113.7/32", " 203.0.113.7", "203.0.113.07", "fe80::1%eth0", "example.com"} {
		NewWithT(t).Expect(v1alpha1.ParseIP(text).IsValid()).To(BeFalse(), text)
	}
}

func TestEachProvisionerHasAValidLeaseOfItsOwn(t *testing.T) {
	g, seen := NewWithT(t), map[string]bool{}
	for _, provisioner := range []string{v1alpha1.Provisioner, "example.com/inner", "example.com/outer", strings.Repeat("a", 300)} {
		name := v1alpha1.LeaseName(provisioner)
		g.Expect(validation.IsDNS1123Subdomain(name)).To(BeEmpty())
		g.Expect(seen).NotTo(HaveKey(name))
		seen[name] = true
	}
}

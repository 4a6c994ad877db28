package v1alpha1

import (
	"encoding/json"
	"net/netip"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// maxRecordBytes bounds the work that a tenant can cause by writing one of these annotations.
const maxRecordBytes = 2048

// BoundAs is what a claim remembers of its binding outside its status, which a restore drops.
// +kubebuilder:object:generate=false
type BoundAs struct {
	UID       types.UID      `json:"uid"`
	Addresses []BoundAddress `json:"addresses"`
}

// Record is the controller's account, on a consumer, of what it did to that Service.
// +kubebuilder:object:generate=false
type Record struct {
	Claim string `json:"claim"`
	// Namespace is the claim's, if that is not the Service's.
	Namespace string       `json:"namespace,omitempty"`
	Addresses []netip.Addr `json:"addresses"`
	// Wrote lists which of the pin, the sharing key and the label are ours to remove.
	Wrote []Field `json:"wrote,omitempty"`
	// Auto says that the claim goes with the Service, which the guard policy then lets change its type and families.
	Auto bool `json:"auto,omitempty"`
	// Leaving is a random token that names one attempt to take the addresses back.
	Leaving string `json:"leaving,omitempty"`
}

// Asked says when MetalLB was last asked about a Service, so that waits and retries survive a restart.
// +kubebuilder:object:generate=false
type Asked struct {
	At        time.Time `json:"at"`
	Retries   int       `json:"retries,omitempty"`
	RetriedAt time.Time `json:"retriedAt,omitzero"`
	// Shows counts the times that the controller has written the address into the status for this request.
	Shows int `json:"shows,omitempty"`
}

// Revoked names the promises that no longer count for a Service: for the UID of each address, the last
// resourceVersion that made one.
// +kubebuilder:object:generate=false
type Revoked map[types.UID]string

// Field is a MetalLB input that either the user or the controller may have written.
type Field string

// The fields of a Record.
const (
	FieldPin   Field = "pin"
	FieldKey   Field = "key"
	FieldLabel Field = "label"
)

// BoundAsOf reads a claim's annotation. One that cannot be read counts as absent.
func BoundAsOf(claim *IPAddressClaim) (BoundAs, bool) {
	return readAnnotation[BoundAs](claim, BoundAsAnnotation)
}

// RecordOf reads a Service's annotation. One that cannot be read counts as absent.
func RecordOf(service metav1.Object) (Record, bool) {
	return readAnnotation[Record](service, AttachedAnnotation)
}

// AskedOf reads a Service's annotation. Without one that can be read, its creation was the last request.
func AskedOf(service metav1.Object) Asked {
	if asked, ok := readAnnotation[Asked](service, AskedAnnotation); ok {
		return asked
	}
	return Asked{At: service.GetCreationTimestamp().Time}
}

// RevokedOf reads a Service's annotation. One that cannot be read counts as absent.
func RevokedOf(service metav1.Object) Revoked {
	revoked, _ := readAnnotation[Revoked](service, RevokedAnnotation)
	return revoked
}

// String is the annotation's value, which is empty if no promise is named.
func (r Revoked) String() string {
	if !r.valid() {
		return ""
	}
	return encode(r)
}

func (r Revoked) valid() bool { return len(r) > 0 }

// String is the annotation's value.
func (a Asked) String() string { return encode(a) }

func (a Asked) valid() bool { return !a.At.IsZero() }

// String is the annotation's value.
func (b BoundAs) String() string { return encode(b) }

// String is the annotation's value.
func (r Record) String() string { return encode(r) }

func (b BoundAs) valid() bool { return b.UID != "" }

// valid refuses what JSON takes for an address and ParseIP never gives: none, a zone or a mapped one.
func (r Record) valid() bool {
	return !slices.ContainsFunc(r.Addresses, func(ip netip.Addr) bool { return !ip.IsValid() || ip.Zone() != "" || ip.Is4In6() })
}

func readAnnotation[T interface{ valid() bool }](object metav1.Object, key string) (T, bool) {
	var value, none T
	text := object.GetAnnotations()[key]
	if text == "" || len(text) > maxRecordBytes || json.Unmarshal([]byte(text), &value) != nil || !value.valid() {
		return none, false
	}
	return value, true
}

func encode[T BoundAs | Record | Asked | Revoked | Split](value T) string {
	text, _ := json.Marshal(value) // strings, addresses and times that were read always encode
	return string(text)
}

package explain

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/ledger"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/ourfields"
)

// claimAdvice begins with whatever would refuse that claim too.
func (p plain) claimAdvice(class *v1alpha1.IPAddressClass) string {
	advice := "an IPAddressClaim of class " + class.Name + ", and name it on " + p.editor.Subject() + " in " + v1alpha1.ClaimAnnotation + "."
	if obstacles := p.claimObstacles(class); len(obstacles) > 0 {
		return obstacles[0].Message + " Once that is mended, create " + advice + " To mend it: " + obstacles[0].Fix
	}
	return "Create " + advice
}

func (p plain) claimObstacles(class *v1alpha1.IPAddressClass) []finding.Finding {
	if refusal := slices.Concat(ledger.Withdrawn(class), p.ClassRefusal(class)); len(refusal) > 0 {
		return refusal
	}
	pool, families := p.Pool(class.PoolName()), metallb.Families(p.service)
	obstacles := slices.Concat(p.ClaimRefusal(pool, p.TenantOf(p.service)), p.HoldRefusal(pool, ""), p.FamilyRefusal(families, pool))
	for _, family := range families {
		if len(obstacles) == 0 && !p.FirstFree(pool, family).IsValid() && !p.hasUnclaimed(class, family) {
			obstacles = p.PoolExhausted(pool, family).List()
		}
	}
	return obstacles
}

func (p plain) hasUnclaimed(class *v1alpha1.IPAddressClass, family corev1.IPFamily) bool {
	for address := range p.UnclaimedAddresses(class.Name) {
		if ledger.FamilyOf(address) == family {
			return true
		}
	}
	return false
}

// classAskedAnew finds the class whose pool an edited Service asks for, by a pin or by name, and did not before.
func (p plain) classAskedAnew(next *corev1.Service) *v1alpha1.IPAddressClass {
	pin, _ := metallb.Pin(next)
	for _, ip := range pin {
		if class := p.ClosingClass(p.PoolWith(ip)); class != nil && !slices.Contains(p.pin(), ip) && metallb.Annotation(next, metallb.PinAnnotation) != metallb.Annotation(p.service, metallb.PinAnnotation) {
			return class
		}
	}
	if name := metallb.Annotation(next, metallb.PoolAnnotation); name != metallb.Annotation(p.service, metallb.PoolAnnotation) {
		return p.ClosingClass(p.Pool(name))
	}
	return nil
}

// repoolFix makes the Service ask for another pool.
func (p plain) repoolFix(name string) string {
	switch class := p.ClosingClass(p.Pool(name)); {
	case class == nil:
		return p.editor.Annotate(metallb.Spelling(p.service, metallb.PoolAnnotation), name)
	case metallb.HasPin(p.service):
		return ourfields.UnpoolFix(p.Settings, p.service)
	default:
		return "Remove the pool annotation. " + p.claimAdvice(class)
	}
}

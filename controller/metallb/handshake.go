package metallb

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// AllocatedAnnotation is the proof that MetalLB has seen a write: it puts it on each assigned Service
// that it processes, and removes it from each unassigned one. MetalLB sees writes to different
// Services in any order, so a step may rely on an earlier one only with that proof.
const AllocatedAnnotation = prefix + "ip-allocated-from-pool"

const (
	// ParkingPin is an address that no pool has.
	ParkingPin = "0.0.0.0"
	// parkingPool cannot exist, since it is no valid object name.
	parkingPool = "parked_by_ipclaim"
	unanswered  = "unanswered"
)

// Ask makes MetalLB answer the write that this Service is about to get, by setting the proof to
// the opposite of what MetalLB would leave if nothing changed.
func Ask(service *corev1.Service) {
	if len(service.Status.LoadBalancer.Ingress) > 0 {
		delete(service.Annotations, AllocatedAnnotation)
		return
	}
	metav1.SetMetaDataAnnotation(&service.ObjectMeta, AllocatedAnnotation, unanswered)
}

// Unanswered reports whether the last Ask still stands.
func Unanswered(service *corev1.Service) bool {
	if len(service.Status.LoadBalancer.Ingress) == 0 {
		return hasProof(service)
	}
	return !assignedByMetalLB(service)
}

// Awaits reports whether MetalLB has yet to answer an Ask or a Park.
func Awaits(service *corev1.Service) bool {
	return Unanswered(service) || (Parking(service) && !Denied(service))
}

// assignedByMetalLB tells MetalLB's answer from a status that we or another load balancer wrote.
func assignedByMetalLB(service *corev1.Service) bool {
	return hasProof(service) && service.Annotations[AllocatedAnnotation] != unanswered && !ProofIsForeign(service)
}

// Confirmed reports whether MetalLB has answered the last Ask by giving the Service this address.
func Confirmed(service *corev1.Service, ip netip.Addr) bool {
	return Shows(service, ip) && assignedByMetalLB(service) && !Parking(service)
}

// Denied reports whether MetalLB has answered the last Ask by giving the Service nothing.
func Denied(service *corev1.Service) bool {
	return len(service.Status.LoadBalancer.Ingress) == 0 && !hasProof(service)
}

// Park asks MetalLB to drop the Service's addresses. It is the one way to let go that holds across
// a restart of MetalLB and that can be seen to have happened.
func Park(service *corev1.Service) {
	if service.Spec.LoadBalancerIP != "" {
		ParkByPool(service)
		return
	}
	park(service, PinAnnotation, ParkingPin)
}

// ParkByPool parks a Service whose pin has to stay.
func ParkByPool(service *corev1.Service) {
	park(service, PoolAnnotation, parkingPool)
}

func park(service *corev1.Service, key, value string) {
	metav1.SetMetaDataAnnotation(&service.ObjectMeta, key, value)
	if !hasProof(service) {
		metav1.SetMetaDataAnnotation(&service.ObjectMeta, AllocatedAnnotation, unanswered)
	}
}

// Parking reports whether the Service has been asked to let go.
func Parking(service *corev1.Service) bool {
	return service.Annotations[PinAnnotation] == ParkingPin || service.Annotations[PoolAnnotation] == parkingPool
}

// Parked reports whether MetalLB has confirmed that the Service let go.
func Parked(service *corev1.Service) bool {
	return Parking(service) && Denied(service)
}

func hasProof(service *corev1.Service) bool {
	_, ok := service.Annotations[AllocatedAnnotation]
	return ok
}

// GivenByMetalLB reports whether a Service shows an address that MetalLB gave it, whatever it has been asked since.
func GivenByMetalLB(service *corev1.Service, ip netip.Addr) bool {
	return Confirmed(service, ip) || (Shows(service, ip) && !hasProof(service) && !WasShown(service) && !Parking(service))
}

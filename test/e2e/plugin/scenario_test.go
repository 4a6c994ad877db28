package plugin

import (
	"fmt"
	"math/rand/v2"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// scenario is one seeded round of the differential test. MetalLB picks at random among equal pools,
// so at most one auto-assigns to everybody and the scoped ones differ in priority.
type scenario struct {
	*rand.Rand

	round      int
	lbClass    string
	namespaces []string
	pools      []*metallb.Pool
	services   []*corev1.Service
}

const (
	poolsPerRound    = 5
	servicesPerRound = 50
)

func newScenario(round int, lbClass string, namespaces []string) *scenario {
	s := &scenario{Rand: rand.New(rand.NewPCG(20260101, uint64(round))), round: round, lbClass: lbClass, namespaces: namespaces}
	for i := range poolsPerRound {
		s.pools = append(s.pools, s.pool(i))
	}
	for i := range servicesPerRound {
		s.services = append(s.services, s.service(i))
	}
	return s
}

func pick[T any](s *scenario, options ...T) T {
	return options[s.IntN(len(options))]
}

func (s *scenario) chance(percent int) bool {
	return s.IntN(100) < percent
}

func (s *scenario) poolName(i int) string {
	return fmt.Sprintf("round%d-pool%d", s.round, i)
}

func (s *scenario) v4(pool, host int) string {
	return fmt.Sprintf("10.%d.%d.%d", 100+s.round, pool, host)
}

func (s *scenario) v6(pool, host int) string {
	return fmt.Sprintf("fd00:%d:%d::%d", 100+s.round, pool, host)
}

func (s *scenario) pool(i int) *metallb.Pool {
	v4 := pick(s,
		[]string{s.v4(i, 0) + "/30"}, []string{s.v4(i, 0) + "/29"}, []string{s.v4(i, 1) + "/32"}, []string{s.v4(i, 0) + " - " + s.v4(i, 5)},
		[]string{s.v4(i, 254) + "-" + s.v4(i, 255), s.v4(i, 0) + "/31"})
	v6 := pick(s, []string{s.v6(i, 0) + "/126"}, []string{s.v6(i, 1) + "-" + s.v6(i, 2)}, []string{s.v6(i, 0) + "/64"})
	pool := &metallb.Pool{
		TypeMeta:   metav1.TypeMeta{APIVersion: metallb.GroupVersion.String(), Kind: "IPAddressPool"},
		ObjectMeta: metav1.ObjectMeta{Namespace: "metallb-system", Name: s.poolName(i)},
		Spec:       metallb.PoolSpec{Addresses: pick(s, v4, v4, v6, append(v4, v6...), append(v6, v4...)), AvoidBuggyIPs: s.chance(40)},
	}
	if i > 0 && s.chance(65) {
		pool.Spec.ServiceAllocation = s.scope(1 + (i+s.round)%poolsPerRound)
	}
	if i > 0 && pool.Spec.ServiceAllocation == nil || s.chance(20) {
		pool.Spec.AutoAssign = new(false)
	}
	return pool
}

func (s *scenario) scope(priority int) *metallb.ServiceAllocation {
	scope := &metallb.ServiceAllocation{Priority: priority}
	if s.chance(40) {
		scope.Namespaces = []string{pick(s, s.namespaces...)}
	}
	if s.chance(40) {
		scope.NamespaceSelectors = []metav1.LabelSelector{{MatchLabels: map[string]string{"team": pick(s, "0", "1", "nobody")}}}
	}
	if s.chance(40) {
		scope.ServiceSelectors = []metav1.LabelSelector{{MatchLabels: map[string]string{"tier": "edge"}}}
		if s.chance(50) {
			absent := metav1.LabelSelectorRequirement{Key: "tier", Operator: metav1.LabelSelectorOpDoesNotExist}
			scope.ServiceSelectors = append(scope.ServiceSelectors, metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{absent}})
		}
	}
	return scope
}

// service leaves out all that the API server defaults, as a manifest would.
func (s *scenario) service(i int) *corev1.Service {
	service := &corev1.Service{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Service"},
		ObjectMeta: metav1.ObjectMeta{Namespace: pick(s, s.namespaces...), Name: fmt.Sprintf("round%d-%d", s.round, s.IntN(1000)*100+i)},
		Spec: corev1.ServiceSpec{
			Type: corev1.ServiceTypeLoadBalancer, AllocateLoadBalancerNodePorts: new(false),
			Ports:                 []corev1.ServicePort{{Port: pick[int32](s, 53, 80, 443, 8080), Protocol: pick(s, "", corev1.ProtocolTCP, corev1.ProtocolUDP)}},
			Selector:              pick(s, nil, map[string]string{"app": "a"}, map[string]string{"app": "b"}),
			ExternalTrafficPolicy: pick(s, "", "", corev1.ServiceExternalTrafficPolicyCluster, corev1.ServiceExternalTrafficPolicyLocal),
			IPFamilies:            pick(s, nil, nil, nil, []corev1.IPFamily{corev1.IPv4Protocol}, []corev1.IPFamily{corev1.IPv6Protocol}),
			IPFamilyPolicy:        pick(s, nil, nil, nil, nil, new(corev1.IPFamilyPolicyPreferDualStack), new(corev1.IPFamilyPolicyRequireDualStack)),
		},
	}
	service.Labels = pick(s, nil, map[string]string{"tier": "edge"}, map[string]string{"tier": "core"})
	class := s.lbClass
	if s.chance(6) {
		class = pick(s, "", "example.com/other")
	}
	if class != "" {
		service.Spec.LoadBalancerClass = &class
	}
	home := s.IntN(poolsPerRound)
	if s.chance(45) {
		s.annotate(service, metallb.PinAnnotation, s.pin(service, home))
	}
	if s.chance(10) {
		service.Spec.LoadBalancerIP = s.v4(home, s.IntN(4))
	}
	if s.chance(35) {
		s.annotate(service, metallb.PoolAnnotation, s.poolName(pick(s, home, home, home, s.IntN(poolsPerRound+1))))
	}
	if s.chance(45) {
		s.annotate(service, metallb.SharingAnnotation, pick(s, "red", "red", "red", "blue"))
	}
	return service
}

func (s *scenario) pin(service *corev1.Service, pool int) string {
	v4, v6 := s.v4(pool, pick(s, 0, 1, 1, 1, 2, 3, 9, 255)), s.v6(pool, pick(s, 0, 1, 1, 2))
	switch {
	case s.chance(20):
		return pick(s, v4, v6, v6+","+v4, v4+","+s.v6((pool+1)%poolsPerRound, 1), v4+","+s.v4(pool, 2), v4+"/32", v4+",", " "+v4, "::ffff:"+v4, "any")
	case service.Spec.IPFamilyPolicy != nil:
		return v4 + ", " + v6
	case len(service.Spec.IPFamilies) > 0 && service.Spec.IPFamilies[0] == corev1.IPv6Protocol:
		return v6
	}
	return v4
}

// annotate uses either prefix, and now and then hides the older behind an empty newer one.
func (s *scenario) annotate(service *corev1.Service, key, value string) {
	if s.chance(70) {
		metav1.SetMetaDataAnnotation(&service.ObjectMeta, key, value)
		return
	}
	metav1.SetMetaDataAnnotation(&service.ObjectMeta, metallb.Legacy(key), value)
	if s.chance(15) {
		service.Annotations[key] = ""
	}
}

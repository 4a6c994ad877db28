package explain

import (
	"maps"
	"math"
	"net/netip"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

var (
	metalLBKeys = []string{metallb.PinAnnotation, metallb.PoolAnnotation, metallb.SharingAnnotation}
	requestKeys = append(slices.Clone(metalLBKeys), v1alpha1.ClaimAnnotation, v1alpha1.ClassAnnotation, v1alpha1.AutoClaimAnnotation)
)

// Misplaced finds requests that nothing reads, because of where or how they are written.
func Misplaced(v *view.View, allocator *metallb.Allocator, service *corev1.Service) []finding.Finding {
	p := newPlain(v, allocator, service)
	var findings []finding.Finding
	for _, key := range slices.Sorted(maps.Keys(service.Annotations)) {
		if meant := MeantKey(key); meant != "" && meant != key && metallb.Legacy(meant) != key {
			findings = append(findings, finding.New(finding.AnnotationMisplaced, p.key, "Nothing reads the annotation %q of Service %s; the key is %s.", finding.Clip(key), service.Name, meant).
				WithFix(p.moveFix(finding.Edit{Annotations: finding.Removing(key)}, meant, service.Annotations[key])))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(service.Labels)) {
		if meant := MeantKey(key); meant != "" && strings.Contains(key, "/") {
			findings = append(findings, finding.New(finding.AnnotationMisplaced, p.key, "Service %s has %q as a label, and it counts only as the annotation %s.", service.Name, finding.Clip(key), meant).
				WithFix(p.moveFix(finding.Edit{Annotations: finding.Removing(), Labels: finding.Removing(key)}, meant, service.Labels[key])))
		}
	}
	for _, key := range metalLBKeys {
		legacy := metallb.Legacy(key)
		if value := service.Annotations[legacy]; value != "" && value != metallb.Annotation(service, key) && !metallb.Parking(service) {
			findings = append(findings, finding.New(finding.AnnotationMisplaced, p.key, "MetalLB ignores %s on Service %s, because %s wins, even when empty.",
				quoted(legacy, value), service.Name, quoted(key, service.Annotations[key])).WithFix(p.shadowFix(key)))
		}
	}
	return append(findings, p.externalIPsAsRequest()...)
}

// quoted leaves out a sharing key, which admits any Service to an address. A report may be passed around.
func quoted(key, value string) string {
	if MeantKey(key) == metallb.SharingAnnotation {
		return key
	}
	return key + "=" + strconv.Quote(finding.Clip(value))
}

// MeantKey gives the request key that a key is, or is a slip of. Other projects' keys of a similar
// name, such as kube-vip.io/loadbalancerIPs, are not slips.
func MeantKey(key string) string {
	if meant := Nearest(key, requestKeys); meant != "" {
		return meant
	}
	owner, name := path.Split(strings.ToLower(key))
	candidates := requestKeys
	switch {
	case strings.Contains(owner, "metallb") && !strings.HasPrefix(owner, v1alpha1.Provisioner) && strings.HasSuffix(name, "pool") && !strings.Contains(name, "allocated"):
		return metallb.PoolAnnotation
	case strings.Contains(owner, "cozystack"):
		candidates = requestKeys[len(metalLBKeys):]
	case strings.Contains(owner, "metallb"):
		candidates = metalLBKeys
	case owner != "":
		return ""
	}
	byName := map[string]string{}
	for _, candidate := range candidates {
		byName[path.Base(candidate)] = candidate
	}
	return byName[Nearest(name, slices.Sorted(maps.Keys(byName)))]
}

// Nearest gives the candidate of which a word is most likely a slip, or "" if none is close. Of two
// that are as close, one of the word's own length wins, since swapped letters count as two slips.
func Nearest(word string, candidates []string) string {
	const mostSlips = 2
	best, lowest := "", math.MaxInt
	for _, candidate := range candidates {
		gap := max(len(word)-len(candidate), len(candidate)-len(word))
		if gap > mostSlips {
			continue
		}
		slips := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate))
		if cost := slips*(mostSlips+1) + gap; slips <= mostSlips && slips < min(len(word), len(candidate)) && cost < lowest {
			best, lowest = candidate, cost
		}
	}
	return best
}

// moveFix moves a value to the right annotation, or only drops it if that is there already.
func (p plain) moveFix(edit finding.Edit, meant, value string) string {
	if _, set := p.service.Annotations[metallb.Spelling(p.service, meant)]; set {
		return p.editor.Patch(edit)
	}
	if finding.Clip(value) != value || meant == metallb.SharingAnnotation {
		return "Move the value to the annotation " + meant + "."
	}
	edit.Annotations[meant] = &value
	return p.unlessItCosts(p.editor.Patch(edit), func(next *corev1.Service) { plan.Annotate(&next.ObjectMeta, meant, value) })
}

// shadowFix removes the newer key if it is empty, as a chart's default often is, and else the older.
func (p plain) shadowFix(key string) string {
	if p.service.Annotations[key] != "" {
		return p.editor.Unannotate(metallb.Legacy(key))
	}
	return p.unlessItCosts(p.editor.Unannotate(key), func(next *corev1.Service) { delete(next.Annotations, key) })
}

func (p plain) externalIPsAsRequest() []finding.Finding {
	var wanted []netip.Addr
	for _, text := range p.service.Spec.ExternalIPs {
		if ip := v1alpha1.ParseIP(text); p.allocator.PoolWith(ip) != nil && !metallb.Shows(p.service, ip) {
			wanted = append(wanted, ip)
		}
	}
	if len(wanted) == 0 {
		return nil
	}
	f := finding.New(finding.AnnotationMisplaced, p.key, "Service %s lists %s under spec.externalIPs, which MetalLB neither assigns nor announces; a request goes in %s.",
		p.service.Name, metallb.FormatPin(wanted), metallb.PinAnnotation)
	if metallb.HasPin(p.service) || len(wanted) < len(p.service.Spec.ExternalIPs) || !p.wouldGet(p.pinTo(wanted)) {
		return f.WithFix("Remove it from spec.externalIPs, and pin it if the Service should have it.").List()
	}
	edit := finding.Edit{Annotations: map[string]*string{metallb.PinAnnotation: new(metallb.FormatPin(wanted))}, DropExternalIPs: true}
	return f.WithFix(p.unlessItCosts(p.editor.Patch(edit), p.pinTo(wanted))).List()
}

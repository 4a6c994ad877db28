package diagnose

import (
	"cmp"
	"slices"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// forReader adds what depends on who asks, and about which files.
func (e *exam) forReader(f finding.Finding) finding.Finding {
	f.Target = e.result.Key
	f.File = cmp.Or(e.Files.Origins[f.Object], e.Files.Origins[f.Target])
	f.Admin = e.Tenant && f.Fix != "" && e.needsAdmin(f)
	if (f.Reason == finding.ClassNotFound || f.Reason == finding.ClaimNotFound) && !finding.Pasteable(f.Fix) {
		f.Message += e.nearMiss(f.Absent)
	}
	return f
}

// maxNearMisses is how many names get a suggestion in one run. Each is compared with all that exist.
const maxNearMisses = 20

func (d *Doctor) nearMiss(absent view.Key) string {
	if _, known := d.nearMisses[absent]; !known && len(d.nearMisses) < maxNearMisses {
		d.nearMisses[absent] = explain.NearMiss(d.View, absent)
	}
	return d.nearMisses[absent]
}

// adminReasons are told of on a tenant's own object, and mended elsewhere.
var adminReasons = []finding.Reason{
	finding.PoolRefused, finding.PoolExhausted, finding.NotAdmittedByPool, finding.HoldNotAdmitted, finding.HoldRejected, finding.LedgerMismatch, finding.AddressLost,
	finding.HandoverStalled, finding.WriteRejected, finding.PreBindingRefused, finding.MetalLBUnsupported, finding.OtherLoadBalancer, finding.GatewayMismatch,
}

func (e *exam) needsAdmin(f finding.Finding) bool {
	// These blame a pool, and may be mended on the Service.
	if f.Reason == finding.NoPoolAvailable && finding.Pasteable(f.Fix) {
		return false
	}
	return f.Object.Namespace != f.Target.Namespace || f.Object.Namespace == "" || slices.Contains(adminReasons, f.Reason)
}

// cures has the kinds of which one more object could end a finding.
var cures = map[finding.Reason][]view.Kind{
	finding.NoPoolAvailable: {view.KindPool}, finding.PoolNotFound: {view.KindPool}, finding.PinOutsidePools: {view.KindPool}, finding.PoolRefused: {view.KindPool},
	finding.LegacyConfiguration: {view.KindPool},
	finding.ClassNotFound:       {view.KindClass}, finding.NoDefaultClass: {view.KindClass}, finding.ClaimNotFound: {view.KindClaim},
	finding.NotAdvertised: {view.KindL2Advertisement, view.KindBGPAdvertisement}, finding.NoBGPSession: {view.KindBGPPeer},
}

// unrenderedCure names a file that could not be rendered, and may have what a finding misses.
func (d *Doctor) unrenderedCure(f finding.Finding) string {
	for _, kind := range cures[f.Reason] {
		if file := d.Files.MayDefine[kind]; file != "" {
			return file + " may define the " + string(kind) + " that is missing"
		}
	}
	return ""
}

// blameTheRoot drops the findings that another explains, and puts a likely cause first.
func (e *exam) blameTheRoot(served bool) {
	found := func(reasons ...finding.Reason) bool {
		return slices.ContainsFunc(e.findings, func(f finding.Finding) bool { return slices.Contains(reasons, f.Reason) })
	}
	stopped, silent := []finding.Reason{finding.ControllerNotRunning, finding.MetalLBNotRunning}, []finding.Reason{finding.HandoverStalled, finding.MetalLBNotResponding}
	if at := slices.IndexFunc(e.findings, func(f finding.Finding) bool { return slices.Contains(stopped, f.Reason) }); at >= 0 && found(silent...) {
		e.findings[at].Severity = finding.SeverityError
		e.findings = slices.DeleteFunc(e.findings, func(f finding.Finding) bool { return slices.Contains(silent, f.Reason) })
	}
	if found(finding.LegacyConfiguration) {
		e.findings = slices.DeleteFunc(e.findings, func(f finding.Finding) bool {
			return f.Reason != finding.LegacyConfiguration && slices.Contains(cures[f.Reason], view.KindPool)
		})
	}
	for i := range e.findings {
		f := &e.findings[i]
		f.Leads = !served && (f.Leads || f.Reason == finding.AnnotationMisplaced)
		if f.Reason == finding.AssociationRejected {
			f.Severity, f.Fix, f.Admin = finding.SeverityInfo, "", false
			f.Message += " It gets the address when the other is deleted or detached."
		}
	}
}

// blameCauses takes the verdict ok from a pool that is the cause of another target's refusal.
func blameCauses(exams []*exam) {
	causes := map[view.Key]bool{}
	for _, e := range exams {
		for _, f := range e.findings {
			causes[f.Object] = causes[f.Object] || f.Severity == finding.SeverityError
		}
	}
	for _, e := range exams {
		if key := e.result.Key; key.Kind == view.KindPool && causes[key] && e.result.Verdict == OK {
			e.result.Verdict, e.result.Summary = Refused, "Pool "+key.Namespace+"/"+key.Name+" is the cause of a refusal."
		}
	}
}

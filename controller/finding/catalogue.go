package finding

import "slices"

// Entry describes one code.
type Entry struct {
	Reason   Reason
	Severity Severity
	// About groups the codes in the docs.
	About string
	// Meaning says when the code is raised, and Remedy what ends it.
	Meaning, Remedy string
}

const (
	aboutClass    = "A class"
	aboutClaim    = "A claim"
	aboutAddress  = "An address"
	aboutConsumer = "A Service that names a claim"
	aboutPlain    = "Any LoadBalancer Service"
	aboutReach    = "Reaching a Service that has its address"
	aboutPlatform = "The platform"
)

// Catalogue lists every code.
func Catalogue() []Entry {
	return slices.Clone(catalogue)
}

// OfConsumer reports whether a code is about one Service that names a claim, and not about the claim.
func OfConsumer(reason Reason) bool {
	entry, _ := CatalogueEntry(reason)
	return entry.About == aboutConsumer
}

// OfReach reports whether a code is about the traffic of a Service that has its address.
func OfReach(reason Reason) bool {
	entry, _ := CatalogueEntry(reason)
	return entry.About == aboutReach
}

// CatalogueEntry fails for a code that is not ours.
func CatalogueEntry(reason Reason) (Entry, bool) {
	at := slices.IndexFunc(catalogue, func(entry Entry) bool { return entry.Reason == reason })
	if at < 0 {
		return Entry{}, false
	}
	return catalogue[at], true
}

var catalogue = []Entry{
	{PoolRefused, SeverityError, aboutClass,
		"The class's parameters are not exactly one pool, or that pool is missing, auto-assigns, or is named by another class. A hold-only class refuses every new claim. Only new reservations are blocked.",
		"Correct the class or the pool."},
	{AutoClaimUnservable, SeverityWarning, aboutClass,
		"Auto-claim is asked for, but MetalLB runs with an --lb-class, which auto-claimed Services do not carry, or no controller serves the class.",
		"Name another class, or write claims."},
	{ClassInUse, SeverityWarning, aboutClass,
		"The class was deleted and still has addresses.",
		"Bring the class back with migrate class --undelete, or delete those addresses."},
	{PoolNotClosed, SeverityWarning, aboutClass,
		"Services without a claim ask for its pool or for one of its addresses, and would take an address that is free for an instant.",
		"Give each a claim, or remove what it asks for."},
	{PoolOwnedByClass, SeverityWarning, aboutClass,
		"A pool or advertisement has an owner reference to the class, and would be garbage-collected with it.",
		"Remove that owner reference."},
	{ClassSettingInvalid, SeverityWarning, aboutClass,
		"releaseDelay, max-per-namespace or namespace-limits cannot be read. Addresses then stay Released, or no new claim is served.",
		"Correct the value."},

	{ClassNotFound, SeverityError, aboutClaim, "The class that it names does not exist.", "Create the class, or name another."},
	{NoDefaultClass, SeverityError, aboutClaim, "It names no class, and no class is the default.", "Name a class, or mark one as the default."},
	{MultipleDefaultClasses, SeverityError, aboutClaim, "It names no class, and several are the default.", "Name a class, or leave one default."},
	{ClassTerminating, SeverityError, aboutClaim, "Its class is being deleted, or is marked unmanaged.", "Name another class, or bring this one back with migrate class --undelete."},
	{WaitingForProvisioning, SeverityInfo, aboutClaim, "An address is being reserved, by ipclaim or by the class's own provisioner. On a plain Service, MetalLB is about to assign one.", "Wait."},
	{PoolExhausted, SeverityError, aboutClaim,
		"The pool has no free address of the family, or older claims are ahead. The message counts who has them.",
		"Add a range to the pool, or free a Released address."},
	{NotAdmittedByPool, SeverityError, aboutClaim,
		"The pool's serviceAllocation excludes the namespace, or a Service's labels.",
		"Widen serviceAllocation, or change the labels."},
	{NamespaceLimitReached, SeverityError, aboutClaim,
		"The namespace has as many addresses of the class as max-per-namespace or namespace-limits allows, counting Released ones, those that await a restore, and those that its Services have without a claim.",
		"Take a Released address back with spec.address, or have an admin raise the limit or free one."},
	{FamilyUnavailable, SeverityError, aboutClaim,
		"The pool, or the cluster's Service ranges, lack a family that the claim asks for.",
		"Ask for another family, or add it."},
	{HoldNotAdmitted, SeverityError, aboutClaim,
		"The pool's serviceAllocation excludes the placeholder, so the address cannot be held.",
		"Admit the placeholder namespace and the reserved label."},
	{HoldRejected, SeverityError, aboutClaim,
		"The API server refused the placeholder. The message quotes it.",
		"Raise the placeholder namespace's quota, or exempt it from the policy. If it was deleted, create it and apply the chart again."},
	{AddressUnavailable, SeverityError, aboutClaim,
		"The address in spec.address or spec.addressName is absent, taken, another namespace's, or of another class or family.",
		"Name another, or have an admin make that address Available."},
	{PreBindingRefused, SeverityWarning, aboutClaim,
		"An address is set aside for the claim, but its class or family does not fit, or the claim has one already.",
		"Remove the address's claimRef."},
	{LedgerMismatch, SeverityError, aboutClaim,
		"MetalLB gave the claim's placeholder an address whose object name is taken by a different address.",
		"Record the other address under a name of its own."},
	{AddressLost, SeverityError, aboutClaim,
		"Its address is in no pool, is being deleted, is gone, or was given to another claim.",
		"Put the address back into a pool, or recreate the claim."},
	{RetainedForEarlierClaim, SeverityWarning, aboutClaim,
		"A Released address belonged to an earlier claim of this name. This claim gets it only if it asks.",
		"Create the claim with spec.rebind, or have an admin delete that address."},
	{AwaitingRestore, SeverityError, aboutClaim,
		"A restored claim's address is not back yet, or a restored address's claim.",
		"Finish the restore, or give the old binding up."},
	{ClaimInUse, SeverityWarning, aboutClaim,
		"The claim was deleted while a Service uses it. It keeps serving.",
		"Detach or delete the Service. To keep the address, name it in a new claim, and point the Service at that."},
	{AnnotationLost, SeverityWarning, aboutClaim,
		"Some tool replaced the Service with a version that does not name the claim. The Service keeps the address.",
		"Put the annotation into the Service's manifest, or set it empty to detach."},
	{SpecIgnored, SeverityWarning, aboutClaim,
		"The claim is bound, and its spec now asks for another class, family or address. A claim keeps what it has.",
		"Put the spec back, or make a new claim."},
	{AddressRetiring, SeverityWarning, aboutClaim,
		"Its class is giving up the range of its address, or now names another pool. The claim keeps the address for now.",
		"Move to a new address with kubectl ipclaim renumber."},
	{HandoverInProgress, SeverityInfo, aboutClaim, "The address is moving between a placeholder and a Service.", "Wait."},
	{HandoverStalled, SeverityError, aboutClaim,
		"MetalLB has not confirmed a step for 30 seconds, or longer above 1,000 addresses. Whoever has the address keeps it.",
		"Check that MetalLB's controller runs, and read its events on the Service named."},
	{ReleaseTimedOut, SeverityWarning, aboutClaim,
		"A deleted Service was let go before MetalLB had confirmed a placeholder on its address, because MetalLB stayed silent or no placeholder can hold it.",
		"Check that MetalLB's controller runs, and that the address is held again."},
	{WriteRejected, SeverityError, aboutClaim,
		"The API server refused a write to a Service, a claim or an address, or a read that had to come first. The message quotes it.",
		"Let the controller through the webhook, policy or role that refused it."},

	{Conflict, SeverityError, aboutAddress,
		"A Service that was not authorised has the address, or a former consumer cannot be made to let go.",
		"Remove that Service's pin, or delete the Service."},
	{AddressConflict, SeverityError, aboutAddress,
		"The same, as it is reported on the Service at fault.",
		"Give the Service another address."},
	{InvalidAddress, SeverityError, aboutAddress,
		"spec.address is not an IP address, or another object records the same one.",
		"Delete the object."},
	{DeletionBlocked, SeverityWarning, aboutAddress,
		"The address was deleted while a claim has it, and keeps serving. Or any object was deleted while marked unmanaged. It is an error for a Service that hangs on another controller's finalizer.",
		"Delete the claim, or remove the mark or the finalizer."},

	{ClaimNotFound, SeverityError, aboutConsumer, "No claim of that name is in the Service's namespace.", "Create the claim, or correct the name."},
	{ClaimNotBound, SeverityInfo, aboutConsumer, "The claim has no address yet.", "See the claim's own findings."},
	{ClaimTerminating, SeverityError, aboutConsumer, "The claim is being deleted, and takes no new Service.", "Name another claim."},
	{AssociationRejected, SeverityError, aboutConsumer,
		"Another Service has the claim. The oldest waiting one is next. why-refused counts it as a wait.",
		"Detach the other Service."},
	{SharingRefused, SeverityError, aboutConsumer,
		"The claim is shared, and MetalLB would not let this Service share with another consumer. The message names the port, policy or key.",
		"Give the Services different ports, the same traffic policy, and no keys of their own."},
	{NotLoadBalancer, SeverityError, aboutConsumer, "The Service's type is not LoadBalancer.", "Change its type."},
	{LoadBalancerClassMismatch, SeverityError, aboutConsumer,
		"spec.loadBalancerClass is not MetalLB's --lb-class, so MetalLB ignores the Service.",
		"Recreate the Service with the right value, since the field cannot be changed."},
	{FamilyMismatch, SeverityError, aboutConsumer,
		"The Service's families are not those of its claim, or of its pin.",
		"Change the Service's families, or ask for the missing one."},
	{PinConflict, SeverityError, aboutConsumer,
		"The Service's own pin, loadBalancerIP or pool annotation asks for something else.",
		"Remove that field."},
	{PinContested, SeverityWarning, aboutConsumer,
		"Another writer keeps removing ipclaim's fields, which are now written back less and less often.",
		"Make that writer ignore those fields."},
	{AutoClaimNameTaken, SeverityError, aboutConsumer,
		"A claim has the Service's name and was not made for it, so auto-claim does not adopt it.",
		"Name that claim in the Service, or opt out."},
	{MultipleAutoClaimClasses, SeverityError, aboutConsumer,
		"Several classes are marked for auto-claim.",
		"Name a class on the Service, or leave one marked."},
	{GatewayMismatch, SeverityError, aboutConsumer,
		"A generated Service may not use the claim: its namespace is not in --gateway-namespace, it serves merged Gateways, its Gateway does not name that claim, or a second Service has the same Gateway's labels.",
		"Have an admin add Envoy Gateway's namespace to gatewayNamespaces, and name the claim on a Gateway that is not merged."},

	{ClaimNotNamed, SeverityWarning, aboutPlain,
		"An idle claim has the Service's name, and the Service does not name it.",
		"Name the claim in the Service, or set that annotation empty."},
	{NoPoolAvailable, SeverityError, aboutPlain,
		"No pool has an address for it. The message gives each pool's verdict: by request only, full, out of scope or wrong family.",
		"Add a range, widen a pool's scope, or ask for a pool by name."},
	{PoolNotFound, SeverityError, aboutPlain, "The pool that it names is not in MetalLB's namespace.", "Correct the name, or create the pool there."},
	{PinInvalid, SeverityError, aboutPlain,
		"Its pin is neither one address nor one of each family. An address that it already has stays.",
		"Correct the pin, or remove it."},
	{PinOutsidePools, SeverityError, aboutPlain, "It is pinned to an address that no pool has, or that avoidBuggyIPs skips.", "Pin another address, or add this one to a pool."},
	{WouldLoseAddress, SeverityError, aboutPlain,
		"A file or a plan would cost a live Service, or a claim, its address. It is a warning if the Service asks for the move and gets it.",
		"Change the file, or move the Service first."},
	{AddressTaken, SeverityError, aboutPlain,
		"Another Service has the pinned address. The message names it, and the condition for sharing that fails.",
		"Move the other Service, or give both one sharing key and different ports."},
	{RefusedByPolicy, SeverityError, aboutPlain,
		"One of ipclaim's admission policies would refuse the file to a tenant. It is a warning if that policy is missing or only warns.",
		"Use a claim in place of a pin or a pool, or detach the Service before the edit."},
	{StrayAddress, SeverityWarning, aboutPlain,
		"A Service that names a claim shows an address of a pool that auto-assigns, or would at first. Tools such as external-dns publish that.",
		"Turn on the wait policy, or keep that pool from the Service."},
	{AnnotationMisplaced, SeverityWarning, aboutPlain,
		"A request that nothing reads: a misspelt key, a key under labels, a legacy key shadowed by the newer one, or spec.externalIPs.",
		"Move it to the right annotation."},

	{NotShared, SeverityWarning, aboutPlain,
		"It has another Service's sharing key, and a different address. A key only allows sharing. To get the same address, the Service needs a pin.",
		"Pin both to one address, or use a shared claim."},
	{NotAdvertised, SeverityWarning, aboutReach,
		"No L2 or BGP advertisement covers the pool and this Service. That is fine if the CNI announces it instead.",
		"Add an advertisement, or widen one."},
	{NoEndpoints, SeverityWarning, aboutReach, "No endpoint is serving, so MetalLB announces nothing.", "Start the Pods, or correct the selector."},
	{NoEligibleNode, SeverityWarning, aboutReach,
		"Node selectors, the exclude-from-external-load-balancers label and Local endpoints leave no node to announce it.",
		"Correct the labels or selectors, or run a Pod on an eligible node."},

	{NetworkAddress, SeverityWarning, aboutReach,
		"L2 announces an address that ends in .0 or .255, or is the first of an IPv6 /64. Hosts on that LAN may not reach it.",
		"Leave that address out of the pool."},
	{SpeakerUnavailable, SeverityWarning, aboutReach,
		"No node that may announce it has a ready speaker for its loadBalancerClass. The message says why.",
		"Get a speaker running on one of those nodes."},
	{AnnounceFailed, SeverityWarning, aboutReach,
		"A speaker says that it cannot announce the address, because its node lacks the advertisement's interfaces.",
		"Correct the interfaces, or select only nodes that have them."},
	{NoBGPSession, SeverityWarning, aboutReach,
		"No BGP peer is named, selects a node that announces it, or has an established session.",
		"Correct the peer's name or nodeSelectors, or check the router."},
	{ProxyMisconfigured, SeverityWarning, aboutReach,
		"kube-proxy runs in IPVS mode without strictARP, so every node answers for an address that L2 announces.",
		"Set ipvs.strictARP, and restart kube-proxy."},
	{BlockedByNetworkPolicy, SeverityWarning, aboutReach,
		"NetworkPolicies select its Pods, and none admits clients from outside to its ports.",
		"Add a rule with an ipBlock."},
	{NotInstalled, SeverityError, aboutPlatform, "A claim is involved, and the cluster lacks ipclaim's CRDs.", "Install the controller."},
	{ControllerNotRunning, SeverityError, aboutPlatform,
		"A claim is involved, and nobody holds the controller's Lease. With no Lease, its Deployment has no available replica. It is a warning for what has its address.",
		"See why the controller's Pod is not running."},
	{MetalLBNotRunning, SeverityError, aboutPlatform,
		"MetalLB's controller has no available replica. It is a warning for what has its address.",
		"See why its Pod is not running."},
	{LegacyConfiguration, SeverityError, aboutPlatform,
		"The ranges are in a ConfigMap or an AddressPool, which this MetalLB does not read.",
		"Apply the converted pool and advertisement."},
	{MetalLBNotResponding, SeverityError, aboutPlatform,
		"Nothing is in a Service's way, and MetalLB has not served it for 30 seconds, or longer in a large cluster.",
		"Check that MetalLB's controller runs, and with which --lb-class."},
	{MetalLBUnsupported, SeverityError, aboutPlatform,
		"MetalLB is too old for what is asked. ipclaim needs 0.14.9 or later.",
		"Upgrade MetalLB."},
	{OtherLoadBalancer, SeverityError, aboutPlatform,
		"Another implementation, such as k3s's ServiceLB, serves the same Services as MetalLB.",
		"Turn it off, or give MetalLB and ipclaim an --lb-class."},
	{MetalLBConfigInvalid, SeverityError, aboutPlatform,
		"MetalLB rejects its configuration, and goes on with the last valid one. It is a warning for what has its address.",
		"Correct the pool or advertisement named."},
	{PoolSelectorMatchesNothing, SeverityWarning, aboutPlatform,
		"A pool's namespaceSelectors match no namespace, so it admits all until the first match evicts the rest.",
		"List the namespaces by name, or label them all at once."},
	{PoolOverlapsCluster, SeverityWarning, aboutPlatform,
		"A pool has a node's address, or part of the Pod or Service ranges.",
		"Take those addresses out of the pool."},
	{DuplicateObject, SeverityWarning, aboutPlatform,
		"Two files define one object differently. The later one is judged.",
		"Pass only the files of one cluster."},
	{PolicyNotInForce, SeverityWarning, aboutPlatform,
		"The close or the guard policy is missing, or only warns.",
		"Install the chart with its default values, and check that the controller runs."},
	{SplitUnfinished, SeverityError, aboutPlatform,
		"migrate pool is running or was cut short, so the pool may not auto-assign, or a range may be in no pool.",
		"Run that command again. It finishes the split, or undoes it."},
}

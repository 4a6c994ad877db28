# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:19Z"
  labels:
    kubernetes.io/metadata.name: classes
  name: classes
  resourceVersion: "267"
  uid: ba88b04d-735f-4b41-9747-4597750b0649
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:19Z"
  generation: 1
  name: classes
  namespace: metallb-system
  resourceVersion: "274"
  uid: 1a1dfbbf-ca51-4375-92fd-99980e490b06
spec:
  addresses:
  - 198.18.2.1-198.18.2.9
  autoAssign: true
  avoidBuggyIPs: false
  serviceAllocation:
    namespaces:
    - classes
status:
  assignedIPv4: 0
  assignedIPv6: 0
  availableIPv4: 9
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-31T11:31:19Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: classes
  resourceVersion: "281"
  uid: 203eda86-8a63-4642-ad34-0a4ec37522d0
spec:
  parameters:
    pool: classes
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:19Z"
    message: 'Class classes names pool classes, which auto-assigns: any Service could
      take its addresses unless autoAssign is false. Fix: kubectl -n metallb-system
      patch ipaddresspool classes --type=merge -p ''{"spec":{"autoAssign":false}}'''
    observedGeneration: 1
    reason: PoolRefused
    status: "False"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:19Z"
    message: The controller of this provisioner also binds its claims, so other instances
      do not.
    observedGeneration: 1
    reason: BindsItself
    status: "True"
    type: BindsItself
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-31T11:31:19Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: classes.foreign
  resourceVersion: "291"
  uid: 5363059c-d85e-4d2e-a2a7-912e7585d409
spec:
  provisioner: example.com/cloud
  reclaimPolicy: Retain
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-31T11:31:19Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: classes.legacy
  resourceVersion: "288"
  uid: 8fd894c4-7ff2-43ab-a95c-8de19231d59f
spec:
  parameters:
    addresses:
    - 198.18.2.16/28
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:19Z"
    message: 'Class classes.legacy has parameters.addresses, the legacy format; a
      class now names a pool. Fix: kubectl ipclaim migrate class classes.legacy'
    observedGeneration: 1
    reason: PoolRefused
    status: "False"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:19Z"
    message: The controller of this provisioner also binds its claims, so other instances
      do not.
    observedGeneration: 1
    reason: BindsItself
    status: "True"
    type: BindsItself
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: example.com/cloud
    local.sdn.cozystack.io/waiting-as: 50f8ef51-878d-4b89-8634-295940e4916b
  creationTimestamp: "2026-12-31T11:31:19Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: foreign
  namespace: classes
  resourceVersion: "293"
  uid: 50f8ef51-878d-4b89-8634-295940e4916b
spec:
  className: classes.foreign
  family: IPv4
status:
  className: classes.foreign
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: The class is classes.foreign.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:21Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Ready
  observedGeneration: 1
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    local.sdn.cozystack.io/waiting-as: eb29f078-12c6-48af-ba23-b26f48cc9de4
  creationTimestamp: "2026-12-31T11:31:19Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: classes
  resourceVersion: "282"
  uid: eb29f078-12c6-48af-ba23-b26f48cc9de4
spec:
  className: classes
  family: IPv4
status:
  className: classes
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:19Z"
    message: The class is classes.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:19Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:19Z"
    message: 'Class classes names pool classes, which auto-assigns: any Service could
      take its addresses unless autoAssign is false. Fix: kubectl -n metallb-system
      patch ipaddresspool classes --type=merge -p ''{"spec":{"autoAssign":false}}'''
    observedGeneration: 1
    reason: PoolRefused
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:19Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:19Z"
    message: 'Class classes names pool classes, which auto-assigns: any Service could
      take its addresses unless autoAssign is false. Fix: kubectl -n metallb-system
      patch ipaddresspool classes --type=merge -p ''{"spec":{"autoAssign":false}}'''
    observedGeneration: 1
    reason: PoolRefused
    status: "False"
    type: Ready
  observedGeneration: 1
  phase: Pending

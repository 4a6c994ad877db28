# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:00:07Z"
  labels:
    kubernetes.io/metadata.name: classes
  name: classes
  resourceVersion: "265"
  uid: 252412f5-7369-4e29-8789-9b8d4f5e7c81
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:00:07Z"
  generation: 1
  name: classes
  namespace: metallb-system
  resourceVersion: "272"
  uid: ea194d62-9bb0-49ed-bf47-d976f970ac99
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
  creationTimestamp: "2026-12-25T12:00:07Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: classes
  resourceVersion: "280"
  uid: 2dce2886-581c-44d6-9714-d4b76a2f4b71
spec:
  parameters:
    pool: classes
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:07Z"
    message: 'Class classes names pool classes, which auto-assigns: any Service could
      take its addresses unless autoAssign is false. Fix: kubectl -n metallb-system
      patch ipaddresspool classes --type=merge -p ''{"spec":{"autoAssign":false}}'''
    observedGeneration: 1
    reason: PoolRefused
    status: "False"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:07Z"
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
  creationTimestamp: "2026-12-25T12:00:07Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: classes.foreign
  resourceVersion: "287"
  uid: a6001c8f-fb88-49b6-88a3-938661653337
spec:
  provisioner: example.com/cloud
  reclaimPolicy: Retain
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-25T12:00:07Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: classes.legacy
  resourceVersion: "285"
  uid: 32a8dbd0-35cc-4a6c-887f-a143a97b0de7
spec:
  parameters:
    addresses:
    - 198.18.2.16/28
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:07Z"
    message: 'Class classes.legacy has parameters.addresses, the legacy format; a
      class now names a pool. Fix: kubectl ipclaim migrate class classes.legacy'
    observedGeneration: 1
    reason: PoolRefused
    status: "False"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:07Z"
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
  creationTimestamp: "2026-12-25T12:00:07Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: foreign
  namespace: classes
  resourceVersion: "290"
  uid: 7ddbe058-d195-40d6-bd40-70836827ed5b
spec:
  className: classes.foreign
  family: IPv4
status:
  className: classes.foreign
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:09Z"
    message: The class is classes.foreign.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:09Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:07Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: classes
  resourceVersion: "281"
  uid: 8fc9521c-4fac-4ee9-9268-a56572badd29
spec:
  className: classes
  family: IPv4
status:
  className: classes
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:07Z"
    message: The class is classes.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:07Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:07Z"
    message: 'Class classes names pool classes, which auto-assigns: any Service could
      take its addresses unless autoAssign is false. Fix: kubectl -n metallb-system
      patch ipaddresspool classes --type=merge -p ''{"spec":{"autoAssign":false}}'''
    observedGeneration: 1
    reason: PoolRefused
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:07Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  phase: Pending

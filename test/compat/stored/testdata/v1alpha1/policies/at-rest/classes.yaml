# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-29T11:28:41Z"
  labels:
    kubernetes.io/metadata.name: classes
  name: classes
  resourceVersion: "267"
  uid: 3d90f73a-3440-4446-8d7a-14985fee8c98
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-29T11:28:41Z"
  generation: 1
  name: classes
  namespace: metallb-system
  resourceVersion: "272"
  uid: a4759d94-71e0-4cdc-8d6e-c1c642c7e78d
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
  creationTimestamp: "2026-12-29T11:28:41Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: classes
  resourceVersion: "279"
  uid: 1adb3f67-f4d9-47da-8e69-1379379a4410
spec:
  parameters:
    pool: classes
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:41Z"
    message: 'Class classes names pool classes, which auto-assigns: any Service could
      take its addresses unless autoAssign is false. Fix: kubectl -n metallb-system
      patch ipaddresspool classes --type=merge -p ''{"spec":{"autoAssign":false}}'''
    observedGeneration: 1
    reason: PoolRefused
    status: "False"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:41Z"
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
  creationTimestamp: "2026-12-29T11:28:41Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: classes.foreign
  resourceVersion: "290"
  uid: fc327e5f-d82e-4bf3-91bc-9cb0ea4cd3f6
spec:
  provisioner: example.com/cloud
  reclaimPolicy: Retain
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-29T11:28:41Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: classes.legacy
  resourceVersion: "287"
  uid: 80428222-be25-4164-abda-3ee248fd6b3c
spec:
  parameters:
    addresses:
    - 198.18.2.16/28
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:41Z"
    message: 'Class classes.legacy has parameters.addresses, the legacy format; a
      class now names a pool. Fix: kubectl ipclaim migrate class classes.legacy'
    observedGeneration: 1
    reason: PoolRefused
    status: "False"
    type: Accepted
  - lastTransitionTime: "2026-12-29T11:28:41Z"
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
  creationTimestamp: "2026-12-29T11:28:41Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: foreign
  namespace: classes
  resourceVersion: "292"
  uid: f03802e8-3ba2-4a96-b68c-935fdd7d4352
spec:
  className: classes.foreign
  family: IPv4
status:
  className: classes.foreign
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:43Z"
    message: The class is classes.foreign.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:43Z"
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
  creationTimestamp: "2026-12-29T11:28:41Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: classes
  resourceVersion: "282"
  uid: c0e36b31-ede6-4467-8c0b-6e167bfb5e9a
spec:
  className: classes
  family: IPv4
status:
  className: classes
  conditions:
  - lastTransitionTime: "2026-12-29T11:28:41Z"
    message: The class is classes.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-29T11:28:41Z"
    message: The claim does not have all its addresses yet. Its other conditions say
      why.
    observedGeneration: 1
    reason: WaitingForProvisioning
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-29T11:28:41Z"
    message: 'Class classes names pool classes, which auto-assigns: any Service could
      take its addresses unless autoAssign is false. Fix: kubectl -n metallb-system
      patch ipaddresspool classes --type=merge -p ''{"spec":{"autoAssign":false}}'''
    observedGeneration: 1
    reason: PoolRefused
    status: "False"
    type: Provisioned
  - lastTransitionTime: "2026-12-29T11:28:41Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  phase: Pending

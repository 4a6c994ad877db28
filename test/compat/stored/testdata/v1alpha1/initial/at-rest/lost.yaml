# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:00:22Z"
  labels:
    kubernetes.io/metadata.name: lost
  name: lost
  resourceVersion: "757"
  uid: ac4e9a92-eefa-4003-870e-4b543113ca58
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:00:22Z"
  generation: 2
  name: lost
  namespace: metallb-system
  resourceVersion: "829"
  uid: 2364334b-699b-4171-9078-2e9938e9bfc1
spec:
  addresses:
  - 198.18.8.3-198.18.8.9
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 0
  assignedIPv6: 0
  availableIPv4: 7
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-25T12:00:22Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: lost
  resourceVersion: "768"
  uid: 9aae3b1e-5126-4008-9d54-58eb610148e2
spec:
  parameters:
    pool: lost
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:23Z"
    message: New addresses come from pool lost.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:00:23Z"
    message: The controller of this provisioner also binds its claims, so other instances
      do not.
    observedGeneration: 1
    reason: BindsItself
    status: "True"
    type: BindsItself
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/ip-address-claim: web
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:24.176Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.8.1"],"wrote":["pin","key","label"]}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-7ewkwmqogphzciwmttjsmw54ey
    metallb.io/loadBalancerIPs: 198.18.8.1
  creationTimestamp: "2026-12-25T12:00:23Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: lost
  resourceVersion: "834"
  uid: a80bd2fd-a216-4780-83b3-23258e744e9c
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.140.84
  clusterIPs:
  - 10.96.140.84
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31888
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:25.914Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: unused
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: lost
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 641e518b-7e41-4246-bc5b-7d1fbad2eb89
    metallb.drivers.local.sdn.cozystack.io/class: lost
    metallb.io/allow-shared-ip: ipclaim-s4gff6tmq4affethozsnffzeu5
    metallb.io/loadBalancerIPs: 198.18.8.2
  creationTimestamp: "2026-12-25T12:00:24Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-8-2
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-641e518b-7e41-4246-bc5b-7d1fbad2eb89-v4
  namespace: metallb-iad-system
  resourceVersion: "844"
  uid: f4a9aed1-e273-492f-a3be-9e8f5c201f24
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.142.88
  clusterIPs:
  - 10.96.142.88
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: placeholder
    port: 65535
    protocol: TCP
    targetPort: 65535
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:00:26.537Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: lost
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 60c26f94-f307-4e4f-ad69-9b9a56e858b9
    metallb.drivers.local.sdn.cozystack.io/class: lost
    metallb.drivers.local.sdn.cozystack.io/handover: shared
    metallb.io/allow-shared-ip: ipclaim-7ewkwmqogphzciwmttjsmw54ey
    metallb.io/loadBalancerIPs: 198.18.8.1
  creationTimestamp: "2026-12-25T12:00:26Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-8-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-8-1
  namespace: metallb-iad-system
  resourceVersion: "849"
  uid: d20af94b-ad27-4354-a8d3-3b82bcf0561b
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.93.45
  clusterIPs:
  - 10.96.93.45
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: placeholder
    port: 65535
    protocol: TCP
    targetPort: 65535
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"641e518b-7e41-4246-bc5b-7d1fbad2eb89","addresses":[{"name":"ip-198-18-8-2","address":"198.18.8.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:24Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: unused
  namespace: lost
  resourceVersion: "840"
  uid: 641e518b-7e41-4246-bc5b-7d1fbad2eb89
spec:
  className: lost
  family: IPv4
status:
  addresses:
  - address: 198.18.8.2
    name: ip-198-18-8-2
  className: lost
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:25Z"
    message: The class is lost.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:26Z"
    message: 'No pool has 198.18.8.2 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool. It is then held or attached again.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:25Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:25Z"
    message: 'No pool has 198.18.8.2 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool. It is then held or attached again.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Associated
  phase: Lost
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"60c26f94-f307-4e4f-ad69-9b9a56e858b9","addresses":[{"name":"ip-198-18-8-1","address":"198.18.8.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:22Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: lost
  resourceVersion: "837"
  uid: 60c26f94-f307-4e4f-ad69-9b9a56e858b9
spec:
  className: lost
  family: IPv4
status:
  addresses:
  - address: 198.18.8.1
    name: ip-198-18-8-1
  className: lost
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:23Z"
    message: The class is lost.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:00:26Z"
    message: 'No pool has 198.18.8.1 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool. It is then held or attached again.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:23Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:00:26Z"
    message: 'No pool has 198.18.8.1 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool. It is then held or attached again.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Associated
  phase: Lost
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:23Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-8-1
  resourceVersion: "842"
  uid: a9fcaab0-dc1d-43fb-b138-25e373c22dde
spec:
  address: 198.18.8.1
  claimRef:
    name: web
    namespace: lost
    uid: 60c26f94-f307-4e4f-ad69-9b9a56e858b9
  className: lost
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: lost
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:23Z"
    message: Bound to claim lost/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:26Z"
    message: Service lost/web does not show the address.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:23Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:25Z"
    message: 'No pool has 198.18.8.1 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool. It is then held or attached again.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Held
  phase: Lost
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:00:25Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-8-2
  resourceVersion: "835"
  uid: 7d7562f9-5351-4940-b57c-ddfe156d01f4
spec:
  address: 198.18.8.2
  claimRef:
    name: unused
    namespace: lost
    uid: 641e518b-7e41-4246-bc5b-7d1fbad2eb89
  className: lost
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:00:25Z"
    message: Bound to claim lost/unused.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:00:25Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:00:25Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:00:25Z"
    message: 'No pool has 198.18.8.2 any more, so MetalLB gives it to nobody. Fix:
      Put the address back into an IPAddressPool. It is then held or attached again.'
    observedGeneration: 1
    reason: AddressLost
    status: "False"
    type: Held
  phase: Lost

# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:20Z"
  labels:
    kubernetes.io/metadata.name: detach-parked
  name: detach-parked
  resourceVersion: "3210"
  uid: 086f058e-f88c-45db-be65-11eaf82849c1
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:20Z"
  generation: 1
  name: detach-parked
  namespace: metallb-system
  resourceVersion: "3383"
  uid: 7b9c1996-c16a-4696-9ac2-51ea8267ea84
spec:
  addresses:
  - 198.18.27.1/32
  - 2001:db8:1b::1/128
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 0
  availableIPv4: 0
  availableIPv6: 1
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-31T11:32:20Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-parked
  resourceVersion: "3227"
  uid: 995cb008-8c62-4088-86bb-17008e7f024b
spec:
  parameters:
    pool: detach-parked
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:20Z"
    message: New addresses come from pool detach-parked.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:20Z"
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
    metallb.io/loadBalancerIPs: 198.18.27.1
  creationTimestamp: "2026-12-31T11:32:21Z"
  name: rival-pin-v4
  namespace: detach-parked
  resourceVersion: "3270"
  uid: c8f9e657-7c52-4a54-a42c-ea205d15ece7
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.93.227
  clusterIPs:
  - 10.96.93.227
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30239
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: rival-pin-v4
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    metallb.io/address-pool: detach-parked
  creationTimestamp: "2026-12-31T11:32:21Z"
  name: rival-pool-v4
  namespace: detach-parked
  resourceVersion: "3278"
  uid: 039214a0-c4f8-4e32-a357-4290495814df
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.235.233
  clusterIPs:
  - 10.96.235.233
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32368
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: rival-pool-v4
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:22.387Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.27.1"],"wrote":["pin","key","label"],"leaving":"FGA3USNUSOGSQUSWXSEHCSFWDE"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-4tg5g7ejxdnj7hivcm2jblwll3
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-31T11:32:21Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-parked
  resourceVersion: "3407"
  uid: 90df003b-531c-4c64-822c-a11bb8b4e21b
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.228.141
  clusterIPs:
  - 10.96.228.141
  externalTrafficPolicy: Local
  healthCheckNodePort: 31564
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31631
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:22.245Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-parked
    metallb.drivers.local.sdn.cozystack.io/claim-uid: eae0f5df-b95d-401b-aad3-bb98ef774e3e
    metallb.drivers.local.sdn.cozystack.io/class: detach-parked
    metallb.drivers.local.sdn.cozystack.io/handover: taking:FGA3USNUSOGSQUSWXSEHCSFWDE
    metallb.io/address-pool: detach-parked
    metallb.io/allow-shared-ip: ipclaim-4tg5g7ejxdnj7hivcm2jblwll3
    metallb.io/ip-allocated-from-pool: detach-parked
    metallb.io/loadBalancerIPs: 198.18.27.1
  creationTimestamp: "2026-12-31T11:32:22Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-27-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-27-1
  namespace: metallb-iad-system
  resourceVersion: "3384"
  uid: 0bdeaf42-6fa1-41f3-a2c0-6a78d2298b68
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.101.50
  clusterIPs:
  - 10.96.101.50
  externalTrafficPolicy: Local
  healthCheckNodePort: 30194
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: placeholder
    port: 65535
    protocol: TCP
    targetPort: 65535
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.27.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"eae0f5df-b95d-401b-aad3-bb98ef774e3e","addresses":[{"name":"ip-198-18-27-1","address":"198.18.27.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:20Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-parked
  resourceVersion: "3371"
  uid: eae0f5df-b95d-401b-aad3-bb98ef774e3e
spec:
  className: detach-parked
  family: IPv4
status:
  addresses:
  - address: 198.18.27.1
    name: ip-198-18-27-1
  className: detach-parked
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:21Z"
    message: The class is detach-parked.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:21Z"
    message: Bound to 198.18.27.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:21Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:22Z"
    message: Service web is handing 198.18.27.1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:21Z"
    message: The claim has 198.18.27.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: web
    namespace: detach-parked
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:20Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-27-1
  resourceVersion: "3322"
  uid: 1a05b8cd-50b4-4aa0-9a5b-841f4e50f19b
spec:
  address: 198.18.27.1
  claimRef:
    name: web
    namespace: detach-parked
    uid: eae0f5df-b95d-401b-aad3-bb98ef774e3e
  className: detach-parked
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-parked
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:21Z"
    message: Bound to claim detach-parked/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:21Z"
    message: Service detach-parked/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:21Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:21Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound

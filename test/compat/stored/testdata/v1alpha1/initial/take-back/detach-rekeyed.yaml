# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:02:52Z"
  labels:
    kubernetes.io/metadata.name: detach-rekeyed
  name: detach-rekeyed
  resourceVersion: "3305"
  uid: 34b75512-bb56-45dc-9df8-fffd88413216
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:02:53Z"
  generation: 1
  name: detach-rekeyed
  namespace: metallb-system
  resourceVersion: "3411"
  uid: 2277dc04-730a-49a7-9493-e7e4874e1070
spec:
  addresses:
  - 198.18.26.1/32
  - 2001:db8:1a::1/128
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
  creationTimestamp: "2026-12-25T12:02:53Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-rekeyed
  resourceVersion: "3320"
  uid: 8de8e01d-c67e-49e6-900b-363269f95f32
spec:
  parameters:
    pool: detach-rekeyed
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:53Z"
    message: New addresses come from pool detach-rekeyed.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:02:53Z"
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
    metallb.io/loadBalancerIPs: 198.18.26.1
  creationTimestamp: "2026-12-25T12:02:57Z"
  name: rival-pin-v4
  namespace: detach-rekeyed
  resourceVersion: "3376"
  uid: 58e61744-7b6d-48ad-b560-d0feea30913a
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.188.254
  clusterIPs:
  - 10.96.188.254
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31343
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
    metallb.io/address-pool: detach-rekeyed
  creationTimestamp: "2026-12-25T12:02:57Z"
  name: rival-pool-v4
  namespace: detach-rekeyed
  resourceVersion: "3380"
  uid: 6fb54d70-b6e4-4d3f-bb2f-c456d357dc69
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.16.14
  clusterIPs:
  - 10.96.16.14
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31255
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:03:07.474Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.26.1"],"wrote":["pin","key","label"],"leaving":"CNEG35UMI7RYG7QSQEBEU6IHRT"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-d2dclwfgmrd4ccn6xlv6ibzc3y
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-25T12:02:59Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-rekeyed
  resourceVersion: "3491"
  uid: a2da3db3-70b0-4a71-953a-a6aa9c85b512
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.177.48
  clusterIPs:
  - 10.96.177.48
  externalTrafficPolicy: Local
  healthCheckNodePort: 32720
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30612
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:03:07.605Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-rekeyed
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 59bf686d-de36-45a3-844d-5081d9478440
    metallb.drivers.local.sdn.cozystack.io/class: detach-rekeyed
    metallb.io/address-pool: detach-rekeyed
    metallb.io/allow-shared-ip: ipclaim-on2ozcrjywb6hxvlezugwqdhvj
    metallb.io/loadBalancerIPs: 198.18.26.1
  creationTimestamp: "2026-12-25T12:03:04Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-26-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-26-1
  namespace: metallb-iad-system
  resourceVersion: "3496"
  uid: 4a75b173-e561-4e7e-8915-b47170130cfe
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.249.13
  clusterIPs:
  - 10.96.249.13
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
  loadBalancer:
    ingress:
    - ip: 198.18.26.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"59bf686d-de36-45a3-844d-5081d9478440","addresses":[{"name":"ip-198-18-26-1","address":"198.18.26.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:02:53Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-rekeyed
  resourceVersion: "3461"
  uid: 59bf686d-de36-45a3-844d-5081d9478440
spec:
  className: detach-rekeyed
  family: IPv4
status:
  addresses:
  - address: 198.18.26.1
    name: ip-198-18-26-1
  className: detach-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:55Z"
    message: The class is detach-rekeyed.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:02:57Z"
    message: Bound to 198.18.26.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:02:56Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:03:04Z"
    message: Service web is handing 198.18.26.1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:02:56Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-26-1
  resourceVersion: "3424"
  uid: 692ce253-0f85-4d1c-9a17-421c35e981fa
spec:
  address: 198.18.26.1
  claimRef:
    name: web
    namespace: detach-rekeyed
    uid: 59bf686d-de36-45a3-844d-5081d9478440
  className: detach-rekeyed
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:56Z"
    message: Bound to claim detach-rekeyed/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:03:00Z"
    message: Service detach-rekeyed/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:02:56Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:02:56Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound

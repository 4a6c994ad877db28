# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:04:03Z"
  labels:
    kubernetes.io/metadata.name: delete-dual-rekeyed
  name: delete-dual-rekeyed
  resourceVersion: "4229"
  uid: 42282d82-27da-4345-9a1c-1bd102702d5e
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:04:03Z"
  generation: 1
  name: delete-dual-rekeyed
  namespace: metallb-system
  resourceVersion: "4286"
  uid: 714b9030-f7ea-4a1e-b9b8-3d98ff5341ea
spec:
  addresses:
  - 198.18.30.1/32
  - 2001:db8:1e::1/128
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 1
  assignedIPv6: 1
  availableIPv4: 0
  availableIPv6: 0
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-25T12:04:04Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: delete-dual-rekeyed
  resourceVersion: "4248"
  uid: 988e9f03-9105-4983-a409-d45517324864
spec:
  parameters:
    pool: delete-dual-rekeyed
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:04:04Z"
    message: New addresses come from pool delete-dual-rekeyed.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:04:04Z"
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
    metallb.io/loadBalancerIPs: 198.18.30.1
  creationTimestamp: "2026-12-25T12:04:09Z"
  name: rival-pin-v4
  namespace: delete-dual-rekeyed
  resourceVersion: "4327"
  uid: 9b1b73e1-472b-4780-ad1c-be0233c4e3f9
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.141.169
  clusterIPs:
  - 10.96.141.169
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31145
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
    metallb.io/address-pool: delete-dual-rekeyed
  creationTimestamp: "2026-12-25T12:04:09Z"
  name: rival-pool-v4
  namespace: delete-dual-rekeyed
  resourceVersion: "4331"
  uid: 53f0db7e-97e9-48b5-a466-20a44ce5ffa6
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.187.164
  clusterIPs:
  - 10.96.187.164
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31972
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
    local.sdn.cozystack.io/ip-address-claim: web
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:04:24.626Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.30.1","2001:db8:1e::1"],"wrote":["pin","key","label"],"leaving":"6LRXXJXJ2UKSSOKAWKYYXETOGW"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-rkc7awq2wljvxn5d23tfocr24g
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-25T12:04:13Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-25T12:04:21Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: delete-dual-rekeyed
  resourceVersion: "4474"
  uid: c1f34591-c698-41e2-87e9-d85b7cd3f123
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.132.103
  clusterIPs:
  - 10.96.132.103
  - fd00:10:96::b:a65d
  externalTrafficPolicy: Local
  healthCheckNodePort: 30796
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 32173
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:04:21.48Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-rekeyed
    metallb.drivers.local.sdn.cozystack.io/claim-uid: f351ec40-b05b-4443-9bb8-2030a1ab4f49
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-rekeyed
    metallb.drivers.local.sdn.cozystack.io/handover: taking:6LRXXJXJ2UKSSOKAWKYYXETOGW
    metallb.io/address-pool: delete-dual-rekeyed
    metallb.io/allow-shared-ip: ipclaim-rkc7awq2wljvxn5d23tfocr24g
    metallb.io/ip-allocated-from-pool: delete-dual-rekeyed
    metallb.io/loadBalancerIPs: 198.18.30.1
  creationTimestamp: "2026-12-25T12:04:21Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-30-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-30-1
  namespace: metallb-iad-system
  resourceVersion: "4468"
  uid: 03f9f42b-6b15-4b8f-a33a-2d41dc2f0c50
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.239.98
  clusterIPs:
  - 10.96.239.98
  externalTrafficPolicy: Local
  healthCheckNodePort: 32558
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
    - ip: 198.18.30.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:04:24.963Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-rekeyed
    metallb.drivers.local.sdn.cozystack.io/claim-uid: f351ec40-b05b-4443-9bb8-2030a1ab4f49
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-rekeyed
    metallb.io/address-pool: delete-dual-rekeyed
    metallb.io/allow-shared-ip: ipclaim-zk4jtr7fb5pulgvqucx7ykibm5
    metallb.io/loadBalancerIPs: 2001:db8:1e::1
  creationTimestamp: "2026-12-25T12:04:21Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-1e--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-2001-db8-1e--1
  namespace: metallb-iad-system
  resourceVersion: "4477"
  uid: 123f3e4b-cbdb-4bb1-a8c0-8aeb184b32a8
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::952a
  clusterIPs:
  - fd00:10:96::952a
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv6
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
    - ip: 2001:db8:1e::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"f351ec40-b05b-4443-9bb8-2030a1ab4f49","addresses":[{"name":"ip-198-18-30-1","address":"198.18.30.1"},{"name":"ip-2001-db8-1e--1","address":"2001:db8:1e::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:04:04Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: delete-dual-rekeyed
  resourceVersion: "4436"
  uid: f351ec40-b05b-4443-9bb8-2030a1ab4f49
spec:
  className: delete-dual-rekeyed
  family: Dual
status:
  addresses:
  - address: 198.18.30.1
    name: ip-198-18-30-1
  - address: 2001:db8:1e::1
    name: ip-2001-db8-1e--1
  className: delete-dual-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-25T12:04:06Z"
    message: The class is delete-dual-rekeyed.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:04:09Z"
    message: Bound to 198.18.30.1,2001:db8:1e::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:04:09Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:04:21Z"
    message: Service web is handing 198.18.30.1 back to a placeholder, and is parked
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
  creationTimestamp: "2026-12-25T12:04:08Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-30-1
  resourceVersion: "4401"
  uid: cc61eb72-8b8e-4466-8a44-bf2d20bd4e2f
spec:
  address: 198.18.30.1
  claimRef:
    name: web
    namespace: delete-dual-rekeyed
    uid: f351ec40-b05b-4443-9bb8-2030a1ab4f49
  className: delete-dual-rekeyed
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-25T12:04:08Z"
    message: Bound to claim delete-dual-rekeyed/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:04:16Z"
    message: Service delete-dual-rekeyed/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:04:08Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:04:08Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:04:08Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-1e--1
  resourceVersion: "4405"
  uid: 8bc29036-fdca-4844-94c1-ce9c2afc6fdb
spec:
  address: 2001:db8:1e::1
  claimRef:
    name: web
    namespace: delete-dual-rekeyed
    uid: f351ec40-b05b-4443-9bb8-2030a1ab4f49
  className: delete-dual-rekeyed
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-rekeyed
  conditions:
  - lastTransitionTime: "2026-12-25T12:04:08Z"
    message: Bound to claim delete-dual-rekeyed/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:04:16Z"
    message: Service delete-dual-rekeyed/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:04:08Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:04:08Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound

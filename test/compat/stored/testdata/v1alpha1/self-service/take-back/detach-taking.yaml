# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:14Z"
  labels:
    kubernetes.io/metadata.name: detach-taking
  name: detach-taking
  resourceVersion: "2669"
  uid: 03fd0171-e22d-4c06-8234-c17e1e3f4a9d
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:14Z"
  generation: 1
  name: detach-taking
  namespace: metallb-system
  resourceVersion: "2703"
  uid: fea9e065-6dc3-4fee-bda1-1ded56c4ce4b
spec:
  addresses:
  - 198.18.24.1/32
  - 2001:db8:18::1/128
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
  creationTimestamp: "2026-12-31T11:32:14Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-taking
  resourceVersion: "2692"
  uid: 15217562-40d1-4d43-86f7-358a3ed5667d
spec:
  parameters:
    pool: detach-taking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:15Z"
    message: New addresses come from pool detach-taking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:15Z"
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
    metallb.io/loadBalancerIPs: 198.18.24.1
  creationTimestamp: "2026-12-31T11:32:15Z"
  name: rival-pin-v4
  namespace: detach-taking
  resourceVersion: "2720"
  uid: ba78688e-2248-4a9b-a4c0-af4b0271d558
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.225.74
  clusterIPs:
  - 10.96.225.74
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32299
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
    metallb.io/address-pool: detach-taking
  creationTimestamp: "2026-12-31T11:32:15Z"
  name: rival-pool-v4
  namespace: detach-taking
  resourceVersion: "2726"
  uid: 60e06480-354d-460c-bedc-e538b603b17e
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.155.110
  clusterIPs:
  - 10.96.155.110
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30148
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:15.985Z","shows":1}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.24.1"],"wrote":["pin","key","label"],"leaving":"ILOMVLBZLYRWSCSLM6CIY47PO7"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-qedlng644wq5jwiifr3fyojr72
    metallb.io/ip-allocated-from-pool: detach-taking
    metallb.io/loadBalancerIPs: 198.18.24.1
  creationTimestamp: "2026-12-31T11:32:15Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-taking
  resourceVersion: "2826"
  uid: df263516-7481-43f9-a2c3-ffdc5a35230d
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.203.41
  clusterIPs:
  - 10.96.203.41
  externalTrafficPolicy: Local
  healthCheckNodePort: 32309
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30327
    port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: web
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer:
    ingress:
    - ip: 198.18.24.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:16.553Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-taking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 565c5fe8-3ed3-4cf7-8207-64fa313dc37c
    metallb.drivers.local.sdn.cozystack.io/class: detach-taking
    metallb.drivers.local.sdn.cozystack.io/handover: taking:ILOMVLBZLYRWSCSLM6CIY47PO7
    metallb.io/address-pool: detach-taking
    metallb.io/allow-shared-ip: ipclaim-qedlng644wq5jwiifr3fyojr72
    metallb.io/ip-allocated-from-pool: unanswered
    metallb.io/loadBalancerIPs: 198.18.24.1
  creationTimestamp: "2026-12-31T11:32:16Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-24-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-24-1
  namespace: metallb-iad-system
  resourceVersion: "2829"
  uid: eae601af-5753-4d78-99af-de1746376dd3
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.39.228
  clusterIPs:
  - 10.96.39.228
  externalTrafficPolicy: Local
  healthCheckNodePort: 32128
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
  loadBalancer: {}
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"565c5fe8-3ed3-4cf7-8207-64fa313dc37c","addresses":[{"name":"ip-198-18-24-1","address":"198.18.24.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:14Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-taking
  resourceVersion: "2825"
  uid: 565c5fe8-3ed3-4cf7-8207-64fa313dc37c
spec:
  className: detach-taking
  family: IPv4
status:
  addresses:
  - address: 198.18.24.1
    name: ip-198-18-24-1
  className: detach-taking
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:15Z"
    message: The class is detach-taking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:15Z"
    message: Bound to 198.18.24.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:15Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:16Z"
    message: Service web is handing 198.18.24.1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:15Z"
    message: The claim has 198.18.24.1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: web
    namespace: detach-taking
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:15Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-24-1
  resourceVersion: "2802"
  uid: 6b2c4d2c-915b-4471-935a-34e390bd0025
spec:
  address: 198.18.24.1
  claimRef:
    name: web
    namespace: detach-taking
    uid: 565c5fe8-3ed3-4cf7-8207-64fa313dc37c
  className: detach-taking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-taking
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:15Z"
    message: Bound to claim detach-taking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:16Z"
    message: Service detach-taking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:15Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:15Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound

# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:02:00Z"
  labels:
    kubernetes.io/metadata.name: detach-taking
  name: detach-taking
  resourceVersion: "2542"
  uid: e8387758-9419-4379-91ec-da7c1dd579c1
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:02:00Z"
  generation: 1
  name: detach-taking
  namespace: metallb-system
  resourceVersion: "2679"
  uid: 56b110a6-cff6-459a-8a0c-5a8ab84d0067
spec:
  addresses:
  - 198.18.22.1/32
  - 2001:db8:16::1/128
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
  creationTimestamp: "2026-12-25T12:02:01Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-taking
  resourceVersion: "2561"
  uid: fd26b21a-1ba8-4a82-9f8c-8098df780970
spec:
  parameters:
    pool: detach-taking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:01Z"
    message: New addresses come from pool detach-taking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:02:01Z"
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
    metallb.io/loadBalancerIPs: 198.18.22.1
  creationTimestamp: "2026-12-25T12:02:06Z"
  name: rival-pin-v4
  namespace: detach-taking
  resourceVersion: "2609"
  uid: fb1c90cf-502e-419f-a034-4df25d400be4
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.75.4
  clusterIPs:
  - 10.96.75.4
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31548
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
  creationTimestamp: "2026-12-25T12:02:06Z"
  name: rival-pool-v4
  namespace: detach-taking
  resourceVersion: "2615"
  uid: 835e9ded-9128-4061-be97-b191f53ff782
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.196.16
  clusterIPs:
  - 10.96.196.16
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32681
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:02:09.022Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.22.1"],"wrote":["pin","key","label"],"leaving":"KE2NLVOQPCD2GMTMLLTCIYV6TX"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-q7dsra6gxp3n7pfcwrqfawc2jm
    metallb.io/ip-allocated-from-pool: detach-taking
    metallb.io/loadBalancerIPs: 198.18.22.1
  creationTimestamp: "2026-12-25T12:02:08Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-taking
  resourceVersion: "2729"
  uid: 5df00686-ffe5-4796-bbad-07fb8c2ca431
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.202.72
  clusterIPs:
  - 10.96.202.72
  externalTrafficPolicy: Local
  healthCheckNodePort: 30584
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32652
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
    - ip: 198.18.22.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:02:14.671Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-taking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: e7e01d84-6e94-4e1d-834c-b87d9904faa9
    metallb.drivers.local.sdn.cozystack.io/class: detach-taking
    metallb.drivers.local.sdn.cozystack.io/handover: taking:KE2NLVOQPCD2GMTMLLTCIYV6TX
    metallb.io/address-pool: detach-taking
    metallb.io/allow-shared-ip: ipclaim-q7dsra6gxp3n7pfcwrqfawc2jm
    metallb.io/ip-allocated-from-pool: unanswered
    metallb.io/loadBalancerIPs: 198.18.22.1
  creationTimestamp: "2026-12-25T12:02:14Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-22-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-22-1
  namespace: metallb-iad-system
  resourceVersion: "2733"
  uid: 8360dddc-0b38-4bde-8a7f-3cbefcf25778
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.215.48
  clusterIPs:
  - 10.96.215.48
  externalTrafficPolicy: Local
  healthCheckNodePort: 30122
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
    local.sdn.cozystack.io/bound-as: '{"uid":"e7e01d84-6e94-4e1d-834c-b87d9904faa9","addresses":[{"name":"ip-198-18-22-1","address":"198.18.22.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:02:01Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-taking
  resourceVersion: "2730"
  uid: e7e01d84-6e94-4e1d-834c-b87d9904faa9
spec:
  className: detach-taking
  family: IPv4
status:
  addresses:
  - address: 198.18.22.1
    name: ip-198-18-22-1
  className: detach-taking
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:03Z"
    message: The class is detach-taking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:02:06Z"
    message: Bound to 198.18.22.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:02:06Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:02:14Z"
    message: Service web is handing 198.18.22.1 back to a placeholder, and is parked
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
  creationTimestamp: "2026-12-25T12:02:05Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-22-1
  resourceVersion: "2705"
  uid: 93c117ba-cc21-42e0-bb79-f7ae2973e042
spec:
  address: 198.18.22.1
  claimRef:
    name: web
    namespace: detach-taking
    uid: e7e01d84-6e94-4e1d-834c-b87d9904faa9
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
  - lastTransitionTime: "2026-12-25T12:02:05Z"
    message: Bound to claim detach-taking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:02:12Z"
    message: Service detach-taking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:02:05Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:02:05Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound

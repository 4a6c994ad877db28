# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T12:02:27Z"
  labels:
    kubernetes.io/metadata.name: detach-parking
  name: detach-parking
  resourceVersion: "2908"
  uid: 30e5bd72-44ec-4bd4-8927-9f32ad024bb5
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-25T12:02:27Z"
  generation: 1
  name: detach-parking
  namespace: metallb-system
  resourceVersion: "2950"
  uid: ad6e79f3-8eed-4670-9ae6-da1f2a47b4c7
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
  creationTimestamp: "2026-12-25T12:02:27Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: detach-parking
  resourceVersion: "2923"
  uid: 13581231-6577-4a40-9ba4-bd6f32a2768c
spec:
  parameters:
    pool: detach-parking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:27Z"
    message: New addresses come from pool detach-parking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-25T12:02:27Z"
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
  creationTimestamp: "2026-12-25T12:02:30Z"
  name: rival-pin-v4
  namespace: detach-parking
  resourceVersion: "2980"
  uid: 6c334573-53fb-4b5e-9137-f54d30bf4c8b
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.24.42
  clusterIPs:
  - 10.96.24.42
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30255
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
    metallb.io/address-pool: detach-parking
  creationTimestamp: "2026-12-25T12:02:31Z"
  name: rival-pool-v4
  namespace: detach-parking
  resourceVersion: "2985"
  uid: fb270ce5-97dd-4bf2-ac0d-793b19af595b
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.7.212
  clusterIPs:
  - 10.96.7.212
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 32032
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:02:38.496Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.24.1"],"wrote":["pin","key","label"],"leaving":"GEVB2BBX6XKXUB5TSWRFAX3X7D"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-sztpyv7h7isynhloeorpk5sl2v
    metallb.io/ip-allocated-from-pool: detach-parking
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-25T12:02:32Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: detach-parking
  resourceVersion: "3079"
  uid: 7145ae68-f2f3-45c9-b298-fdfc1ef37c52
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.229.81
  clusterIPs:
  - 10.96.229.81
  externalTrafficPolicy: Local
  healthCheckNodePort: 30664
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 31512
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-25T12:02:37.129Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: detach-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 24c9c32e-da9e-4134-a443-a4862a4d8aeb
    metallb.drivers.local.sdn.cozystack.io/class: detach-parking
    metallb.drivers.local.sdn.cozystack.io/handover: taking:GEVB2BBX6XKXUB5TSWRFAX3X7D
    metallb.io/address-pool: detach-parking
    metallb.io/allow-shared-ip: ipclaim-sztpyv7h7isynhloeorpk5sl2v
    metallb.io/ip-allocated-from-pool: detach-parking
    metallb.io/loadBalancerIPs: 198.18.24.1
  creationTimestamp: "2026-12-25T12:02:37Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-24-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-24-1
  namespace: metallb-iad-system
  resourceVersion: "3077"
  uid: d3654ab3-15bb-4434-b5d5-c5a461af1cff
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.52.207
  clusterIPs:
  - 10.96.52.207
  externalTrafficPolicy: Local
  healthCheckNodePort: 30891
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
    - ip: 198.18.24.1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"24c9c32e-da9e-4134-a443-a4862a4d8aeb","addresses":[{"name":"ip-198-18-24-1","address":"198.18.24.1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-25T12:02:27Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: detach-parking
  resourceVersion: "3056"
  uid: 24c9c32e-da9e-4134-a443-a4862a4d8aeb
spec:
  className: detach-parking
  family: IPv4
status:
  addresses:
  - address: 198.18.24.1
    name: ip-198-18-24-1
  className: detach-parking
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:29Z"
    message: The class is detach-parking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-25T12:02:30Z"
    message: Bound to 198.18.24.1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:02:30Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-25T12:02:37Z"
    message: Service web is handing 198.18.24.1 back to a placeholder, and is parked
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
  creationTimestamp: "2026-12-25T12:02:30Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-24-1
  resourceVersion: "3026"
  uid: 81cc1268-e58d-4ce9-9ac2-68ae4d40a03f
spec:
  address: 198.18.24.1
  claimRef:
    name: web
    namespace: detach-parking
    uid: 24c9c32e-da9e-4134-a443-a4862a4d8aeb
  className: detach-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: detach-parking
  conditions:
  - lastTransitionTime: "2026-12-25T12:02:30Z"
    message: Bound to claim detach-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-25T12:02:34Z"
    message: Service detach-parking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-25T12:02:30Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-25T12:02:30Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound

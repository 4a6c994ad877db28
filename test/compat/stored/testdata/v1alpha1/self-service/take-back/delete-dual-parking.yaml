# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:32:30Z"
  labels:
    kubernetes.io/metadata.name: delete-dual-parking
  name: delete-dual-parking
  resourceVersion: "4022"
  uid: e9decedf-056c-4c3b-9dcc-0792d400f61b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:32:30Z"
  generation: 1
  name: delete-dual-parking
  namespace: metallb-system
  resourceVersion: "4071"
  uid: 620e159d-fe07-4c9a-8486-c1925cc24b77
spec:
  addresses:
  - 198.18.31.1/32
  - 2001:db8:1f::1/128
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
  creationTimestamp: "2026-12-31T11:32:30Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: delete-dual-parking
  resourceVersion: "4044"
  uid: f8a1a7ad-06f2-41dc-9006-af1c17984c1c
spec:
  parameters:
    pool: delete-dual-parking
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:31Z"
    message: New addresses come from pool delete-dual-parking.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:32:31Z"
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
    metallb.io/loadBalancerIPs: 198.18.31.1
  creationTimestamp: "2026-12-31T11:32:31Z"
  name: rival-pin-v4
  namespace: delete-dual-parking
  resourceVersion: "4093"
  uid: cd425d6c-73b7-48e0-9c59-5142c12aab13
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.181.186
  clusterIPs:
  - 10.96.181.186
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30573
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
    metallb.io/address-pool: delete-dual-parking
  creationTimestamp: "2026-12-31T11:32:31Z"
  name: rival-pool-v4
  namespace: delete-dual-parking
  resourceVersion: "4098"
  uid: 9eeb46d4-a2db-4b89-b639-dee65e99646d
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.241.53
  clusterIPs:
  - 10.96.241.53
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: web
    nodePort: 30764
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
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:33.757Z"}'
    metallb.drivers.local.sdn.cozystack.io/attached: '{"claim":"web","addresses":["198.18.31.1","2001:db8:1f::1"],"wrote":["pin","key","label"],"leaving":"DWFVLFV2BFWL6YUA4ZXP7NPIBT"}'
    metallb.drivers.local.sdn.cozystack.io/pinned: "true"
    metallb.io/allow-shared-ip: ipclaim-bazssdvv4j5j3c2mvdncignc44
    metallb.io/ip-allocated-from-pool: delete-dual-parking
    metallb.io/loadBalancerIPs: 0.0.0.0
  creationTimestamp: "2026-12-31T11:32:32Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-31T11:32:33Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/handoff
  labels:
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: web
  namespace: delete-dual-parking
  resourceVersion: "4245"
  uid: da50c6a1-a5ef-4d1c-a885-2a8a2fb22ad6
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.222.241
  clusterIPs:
  - 10.96.222.241
  - fd00:10:96::4:bf7f
  externalTrafficPolicy: Local
  healthCheckNodePort: 30266
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  ports:
  - name: web
    nodePort: 30380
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
    - ip: 198.18.31.1
      ipMode: VIP
    - ip: 2001:db8:1f::1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:33.382Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 9414c907-dad4-4b17-a393-eba548eca00c
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-parking
    metallb.drivers.local.sdn.cozystack.io/handover: taking:DWFVLFV2BFWL6YUA4ZXP7NPIBT
    metallb.io/address-pool: delete-dual-parking
    metallb.io/allow-shared-ip: ipclaim-bazssdvv4j5j3c2mvdncignc44
    metallb.io/ip-allocated-from-pool: delete-dual-parking
    metallb.io/loadBalancerIPs: 198.18.31.1
  creationTimestamp: "2026-12-31T11:32:33Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-31-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-31-1
  namespace: metallb-iad-system
  resourceVersion: "4238"
  uid: a15a5ec7-2bd9-4712-ac49-bda5e0406293
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.220.153
  clusterIPs:
  - 10.96.220.153
  externalTrafficPolicy: Local
  healthCheckNodePort: 30877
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
    - ip: 198.18.31.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:32:33.383Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: web
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: delete-dual-parking
    metallb.drivers.local.sdn.cozystack.io/claim-uid: 9414c907-dad4-4b17-a393-eba548eca00c
    metallb.drivers.local.sdn.cozystack.io/class: delete-dual-parking
    metallb.drivers.local.sdn.cozystack.io/handover: taking:DWFVLFV2BFWL6YUA4ZXP7NPIBT
    metallb.io/address-pool: delete-dual-parking
    metallb.io/allow-shared-ip: ipclaim-bazssdvv4j5j3c2mvdncignc44
    metallb.io/ip-allocated-from-pool: delete-dual-parking
    metallb.io/loadBalancerIPs: 2001:db8:1f::1
  creationTimestamp: "2026-12-31T11:32:33Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-1f--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-2001-db8-1f--1
  namespace: metallb-iad-system
  resourceVersion: "4241"
  uid: 362932fa-73d7-465c-913f-643336b2486b
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::5:ad73
  clusterIPs:
  - fd00:10:96::5:ad73
  externalTrafficPolicy: Local
  healthCheckNodePort: 30657
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv6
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
    - ip: 2001:db8:1f::1
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"9414c907-dad4-4b17-a393-eba548eca00c","addresses":[{"name":"ip-198-18-31-1","address":"198.18.31.1"},{"name":"ip-2001-db8-1f--1","address":"2001:db8:1f::1"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:30Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: web
  namespace: delete-dual-parking
  resourceVersion: "4242"
  uid: 9414c907-dad4-4b17-a393-eba548eca00c
spec:
  className: delete-dual-parking
  family: Dual
status:
  addresses:
  - address: 198.18.31.1
    name: ip-198-18-31-1
  - address: 2001:db8:1f::1
    name: ip-2001-db8-1f--1
  className: delete-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:31Z"
    message: The class is delete-dual-parking.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:32:31Z"
    message: Bound to 198.18.31.1,2001:db8:1f::1.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:31Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:32:33Z"
    message: Service web is handing 2001:db8:1f::1 back to a placeholder, and is parked
      on 0.0.0.0 for the last step.
    observedGeneration: 1
    reason: HandoverInProgress
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:31Z"
    message: The claim has 198.18.31.1,2001:db8:1f::1.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  consumers:
  - kind: Service
    name: web
    namespace: delete-dual-parking
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:32:31Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-198-18-31-1
  resourceVersion: "4173"
  uid: 83a48b44-1f4b-4f4a-a427-80b5d5e5e516
spec:
  address: 198.18.31.1
  claimRef:
    name: web
    namespace: delete-dual-parking
    uid: 9414c907-dad4-4b17-a393-eba548eca00c
  className: delete-dual-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:31Z"
    message: Bound to claim delete-dual-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:32Z"
    message: Service delete-dual-parking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:31Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:31Z"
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
  creationTimestamp: "2026-12-31T11:32:31Z"
  finalizers:
  - metallb.drivers.local.sdn.cozystack.io/teardown
  - local.sdn.cozystack.io/address-protection
  generation: 1
  name: ip-2001-db8-1f--1
  resourceVersion: "4171"
  uid: 1dc0b508-2ce9-4ed0-8ea2-e49567a76fbe
spec:
  address: 2001:db8:1f::1
  claimRef:
    name: web
    namespace: delete-dual-parking
    uid: 9414c907-dad4-4b17-a393-eba548eca00c
  className: delete-dual-parking
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  associatedTo:
    kind: Service
    name: web
    namespace: delete-dual-parking
  conditions:
  - lastTransitionTime: "2026-12-31T11:32:31Z"
    message: Bound to claim delete-dual-parking/web.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:32:32Z"
    message: Service delete-dual-parking/web has the address.
    observedGeneration: 1
    reason: Associated
    status: "True"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:32:31Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:32:31Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Bound

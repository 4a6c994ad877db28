# Recorded from serve. Never edit it: clusters have objects like these.
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T11:31:26Z"
  labels:
    kubernetes.io/metadata.name: hand-written
  name: hand-written
  resourceVersion: "673"
  uid: 996ba694-24b3-44fb-b463-0fcce0e434f6
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: metallb.io/v1beta1
kind: IPAddressPool
metadata:
  creationTimestamp: "2026-12-31T11:31:26Z"
  generation: 1
  name: hand-written
  namespace: metallb-system
  resourceVersion: "1318"
  uid: e74c37b6-9f7c-45f3-a712-959c14716937
spec:
  addresses:
  - 198.18.6.1-198.18.6.9
  - 2001:db8:6::/64
  autoAssign: false
  avoidBuggyIPs: false
status:
  assignedIPv4: 2
  assignedIPv6: 1
  availableIPv4: 7
  availableIPv6: 9223372036854775806
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClass
metadata:
  creationTimestamp: "2026-12-31T11:31:26Z"
  finalizers:
  - local.sdn.cozystack.io/class-protection
  generation: 1
  name: hand-written
  resourceVersion: "689"
  uid: 3e240c71-3b68-4c4e-bf8d-15e2ab134ecf
spec:
  parameters:
    pool: hand-written
  provisioner: metallb.drivers.local.sdn.cozystack.io
  reclaimPolicy: Retain
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: New addresses come from pool hand-written.
    observedGeneration: 1
    reason: Accepted
    status: "True"
    type: Accepted
  - lastTransitionTime: "2026-12-31T11:31:26Z"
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
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:26.64Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: to-come
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: hand-written
    metallb.drivers.local.sdn.cozystack.io/class: hand-written
    metallb.io/address-pool: hand-written
    metallb.io/allow-shared-ip: ipclaim-j7ewj2yhtwdkprx7nf2adhvet7
    metallb.io/ip-allocated-from-pool: hand-written
    metallb.io/loadBalancerIPs: 198.18.6.1
  creationTimestamp: "2026-12-31T11:31:26Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-198-18-6-1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-198-18-6-1
  namespace: metallb-iad-system
  resourceVersion: "692"
  uid: 9a30d16b-4125-4f10-96af-cdcb53bafc8d
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.255.167
  clusterIPs:
  - 10.96.255.167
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
    - ip: 198.18.6.1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:27.266Z"}'
    metallb.drivers.local.sdn.cozystack.io/class: hand-written
    metallb.io/address-pool: hand-written
    metallb.io/allow-shared-ip: ipclaim-54553fjjved5zqrsjbvbtaubke
    metallb.io/ip-allocated-from-pool: hand-written
    metallb.io/loadBalancerIPs: 2001:db8:6::1
  creationTimestamp: "2026-12-31T11:31:27Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: ip-2001-db8-6--1
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-ip-2001-db8-6--1
  namespace: metallb-iad-system
  resourceVersion: "723"
  uid: c057f780-cbc9-4ed4-b1ff-d898bea1e704
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: fd00:10:96::1:8457
  clusterIPs:
  - fd00:10:96::1:8457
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
    - ip: 2001:db8:6::1
      ipMode: VIP
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    local.sdn.cozystack.io/auto-claim: "false"
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
    metallb.drivers.local.sdn.cozystack.io/asked: '{"at":"2026-12-31T11:31:27.133Z"}'
    metallb.drivers.local.sdn.cozystack.io/claim-name: mail
    metallb.drivers.local.sdn.cozystack.io/claim-namespace: hand-written
    metallb.drivers.local.sdn.cozystack.io/claim-uid: d003830f-70a1-4e8d-bf8b-3c66729e7a3e
    metallb.drivers.local.sdn.cozystack.io/class: hand-written
    metallb.io/address-pool: hand-written
    metallb.io/allow-shared-ip: ipclaim-zirpvhqud24hnveghxbaeyve4u
    metallb.io/ip-allocated-from-pool: hand-written
    metallb.io/loadBalancerIPs: 198.18.6.2
  creationTimestamp: "2026-12-31T11:31:26Z"
  labels:
    metallb.drivers.local.sdn.cozystack.io/ip-address: mail.example.com
    metallb.drivers.local.sdn.cozystack.io/placeholder: "true"
    metallb.drivers.local.sdn.cozystack.io/reserved: "true"
  name: iad-mail-example-com-8f106862
  namespace: metallb-iad-system
  resourceVersion: "709"
  uid: 6144440d-efda-4c74-ad9c-c3a91ef47782
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.124.30
  clusterIPs:
  - 10.96.124.30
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
    - ip: 198.18.6.2
      ipMode: VIP
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata:
  annotations:
    local.sdn.cozystack.io/bound-as: '{"uid":"d003830f-70a1-4e8d-bf8b-3c66729e7a3e","addresses":[{"name":"mail.example.com","address":"198.18.6.2"}]}'
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:26Z"
  finalizers:
  - local.sdn.cozystack.io/claim-protection
  generation: 1
  name: mail
  namespace: hand-written
  resourceVersion: "710"
  uid: d003830f-70a1-4e8d-bf8b-3c66729e7a3e
spec:
  addressName: mail.example.com
  className: hand-written
  family: IPv4
status:
  addresses:
  - address: 198.18.6.2
    name: mail.example.com
  className: hand-written
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:27Z"
    message: The class is hand-written.
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: ClassResolved
  - lastTransitionTime: "2026-12-31T11:31:27Z"
    message: Bound to 198.18.6.2.
    observedGeneration: 1
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:27Z"
    message: Every address is reserved.
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: Provisioned
  - lastTransitionTime: "2026-12-31T11:31:27Z"
    message: No Service names this claim in local.sdn.cozystack.io/ip-address-claim.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:27Z"
    message: The claim has 198.18.6.2.
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  observedGeneration: 1
  phase: Bound
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:26Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 1
  name: ip-198-18-6-1
  resourceVersion: "695"
  uid: 78032119-b8e1-4d51-9b8e-d8e31db00014
spec:
  address: 198.18.6.1
  claimRef:
    name: to-come
    namespace: hand-written
  className: hand-written
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: Set aside for claim hand-written/to-come.
    observedGeneration: 1
    reason: Pending
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Pending
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:27Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 1
  name: ip-2001-db8-6--1
  resourceVersion: "726"
  uid: 2c6262b5-2fdb-4d44-8c7e-029c3c9f4147
spec:
  address: 2001:DB8:6::1
  className: hand-written
  reclaimPolicy: Retain
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:27Z"
    message: Any claim of its class may bind it.
    observedGeneration: 1
    reason: Available
    status: "False"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:27Z"
    message: No Service uses the address.
    observedGeneration: 1
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:27Z"
    message: No other Service has the address.
    observedGeneration: 1
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:27Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 1
    reason: Held
    status: "True"
    type: Held
  phase: Available
---
apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddress
metadata:
  annotations:
    ipaddress.local.sdn.cozystack.io/found-as: Available
    local.sdn.cozystack.io/provisioner: metallb.drivers.local.sdn.cozystack.io
  creationTimestamp: "2026-12-31T11:31:26Z"
  finalizers:
  - local.sdn.cozystack.io/address-protection
  - metallb.drivers.local.sdn.cozystack.io/teardown
  generation: 2
  name: mail.example.com
  resourceVersion: "714"
  uid: 2fe84697-5c5d-4afe-9c4d-650e2ced7736
spec:
  address: 198.18.6.2
  claimRef:
    name: mail
    namespace: hand-written
    uid: d003830f-70a1-4e8d-bf8b-3c66729e7a3e
  className: hand-written
  reclaimPolicy: Delete
  source:
    fromClass: {}
status:
  conditions:
  - lastTransitionTime: "2026-12-31T11:31:27Z"
    message: Bound to claim hand-written/mail.
    observedGeneration: 2
    reason: Bound
    status: "True"
    type: Bound
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: No Service uses the address.
    observedGeneration: 2
    reason: NoConsumer
    status: "False"
    type: Associated
  - lastTransitionTime: "2026-12-31T11:31:26Z"
    message: No other Service has the address.
    observedGeneration: 2
    reason: NoConflict
    status: "False"
    type: Conflict
  - lastTransitionTime: "2026-12-31T11:31:27Z"
    message: MetalLB has given the address to its placeholder or to its consumer.
    observedGeneration: 2
    reason: Held
    status: "True"
    type: Held
  phase: Bound

# Merge this into an Application that syncs with Replace=true, and whose Services have no pin or sharing key of their own.
spec:
  ignoreDifferences:
  - kind: Service
    jsonPointers:
    - /metadata/annotations/metallb.io~1loadBalancerIPs
    - /metadata/annotations/metallb.io~1allow-shared-ip
    - /metadata/annotations/metallb.drivers.local.sdn.cozystack.io~1pinned
    - /metadata/annotations/metallb.drivers.local.sdn.cozystack.io~1attached
    - /metadata/annotations/metallb.drivers.local.sdn.cozystack.io~1asked
    - /metadata/annotations/metallb.drivers.local.sdn.cozystack.io~1revoked
    - /metadata/labels/metallb.drivers.local.sdn.cozystack.io~1reserved
    - /metadata/finalizers
  syncPolicy:
    syncOptions: [RespectIgnoreDifferences=true]

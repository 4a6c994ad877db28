# For Cozystack: helm install ipclaim controller/chart -n cozy-metallb-iad -f docs/examples/cozystack-values.yaml
# docs/migrating.md has the order of the switch.
metallbNamespace: cozy-metallb

# In place of Cozystack's own pin policy.
admissionPolicy:
  enabled: true
  allowedGroups: [system:masters, kubeadm:cluster-admins, cozystack-cluster-admin]

rbac:
  viewLabels:
    rbac.cozystack.io/aggregate-to-tenant-view: "true"
    rbac.cozystack.io/aggregate-to-tenant-use: "true"
    rbac.cozystack.io/aggregate-to-tenant-admin: "true"
    rbac.cozystack.io/aggregate-to-tenant-super-admin: "true"
  editLabels:
    rbac.cozystack.io/aggregate-to-tenant-admin: "true"
    rbac.cozystack.io/aggregate-to-tenant-super-admin: "true"

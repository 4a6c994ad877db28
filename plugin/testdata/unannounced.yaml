apiVersion: metallb.io/v1beta1
kind: L2Advertisement
metadata: {name: uplink, namespace: metallb-system}
spec: {ipAddressPools: [other]}

apiVersion: local.sdn.cozystack.io/v1alpha1
kind: IPAddressClaim
metadata: {name: web}
spec:
  className: {{ .Values.class }}
  rebind: true
---
apiVersion: v1
kind: Service
metadata:
  name: web
  annotations: {local.sdn.cozystack.io/ip-address-claim: web}
spec:
  type: LoadBalancer
  ports: [{port: 80}]

apiVersion: v1
kind: Service
metadata:
  name: web
  annotations:
    local.sdn.cozystack.io/ip-address-claim: web
spec:
  type: LoadBalancer
  selector: {app: web}
  ports: [{port: 80}]

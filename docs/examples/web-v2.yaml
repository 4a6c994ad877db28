apiVersion: v1
kind: Service
metadata:
  name: web-v2
  annotations:
    local.sdn.cozystack.io/ip-address-claim: web
spec:
  type: LoadBalancer
  selector: {app: web-v2}
  ports: [{port: 80}]

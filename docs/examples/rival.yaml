apiVersion: v1
kind: Service
metadata:
  name: rival
  annotations:
    metallb.io/loadBalancerIPs: 203.0.113.7
spec:
  type: LoadBalancer
  selector: {app: rival}
  ports: [{port: 80}]

apiVersion: v1
kind: Service
metadata:
  name: green
spec:
  type: LoadBalancer
  selector: {app: green}
  ports: [{port: 80}]

apiVersion: v1
kind: Service
metadata:
  name: blue
spec:
  type: LoadBalancer
  selector: {app: blue}
  ports: [{port: 80}]

apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: hopcoach
spec:
  tls:
    - hosts: [hopcoach.example.com]
      secretName: tls
  rules:
    - host: hopcoach.example.com
      http:
        # Listed one by one, since / would publish /metrics too.
        paths:
          - path: /slack
            pathType: Prefix
            backend:
              service: { name: slack, port: { name: http } }
          - path: /chart
            pathType: Prefix
            backend:
              service: { name: slack, port: { name: http } }
          - path: /recorder
            pathType: Exact
            backend:
              service: { name: slack, port: { name: http } }

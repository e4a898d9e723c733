# Also serves the recorder that Discord's answers link to.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: slack
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  selector:
    matchLabels: { app: slack }
  template:
    metadata:
      labels: { app: slack }
    spec:
      # The preStop pause, then 30 s for the answers in flight.
      terminationGracePeriodSeconds: 40
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: hopcoach
          image: hopcoach
          args: [serve, --wait-on-wrong-settings]
          envFrom:
            - configMapRef: { name: hopcoach }
            - secretRef: { name: slack }
          env:
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef: { name: database, key: DATABASE_URL }
          lifecycle:
            # Requests keep coming until the Ingress learns that the pod is leaving.
            preStop:
              exec: { command: [sleep, "10"] }
          ports:
            - { name: http, containerPort: 3000 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            requests: { cpu: 250m, memory: 300Mi }
            limits: { memory: 1Gi }
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: slack
spec:
  selector: { app: slack }
  ports:
    - { name: http, port: 80, targetPort: http }

apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: discord
spec:
  serviceName: discord
  # DISCORD_SHARD_COUNT must equal replicas × SHARDS_PER_POD.
  replicas: 2
  # One pod at a time, since Discord limits how fast a bot's shards may connect.
  podManagementPolicy: OrderedReady
  selector:
    matchLabels: { app: discord }
  template:
    metadata:
      labels: { app: discord }
    spec:
      terminationGracePeriodSeconds: 30
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: hopcoach
          image: hopcoach
          command:
            - sh
            - -ec
            - |
              first=$((${POD_NAME##*-} * SHARDS_PER_POD))
              export DISCORD_SHARDS="$first-$((first + SHARDS_PER_POD - 1))"
              exec node dist/hopcoach.js serve --wait-on-wrong-settings
          envFrom:
            - configMapRef: { name: hopcoach }
            - secretRef: { name: discord }
          env:
            - { name: DISCORD_SHARD_COUNT, value: "4" }
            - { name: SHARDS_PER_POD, value: "2" }
            - name: POD_NAME
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef: { name: database, key: DATABASE_URL }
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
  name: discord
spec:
  clusterIP: None
  selector: { app: discord }
  ports:
    - { name: http, port: 3000 }

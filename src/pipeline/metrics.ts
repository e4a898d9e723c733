import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Handled } from "./request.ts";

export function createMetrics(inFlight: () => number) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const requests = new Counter({
    name: "hopcoach_requests_total",
    help: "Requests, by how they ended",
    labelNames: ["platform", "command", "outcome"],
    registers,
  });
  const seconds = new Histogram({
    name: "hopcoach_request_seconds",
    help: "From a request's arrival until its reply was delivered",
    labelNames: ["platform"],
    buckets: [0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30],
    registers,
  });
  new Gauge({
    name: "hopcoach_requests_in_flight",
    help: "Requests waiting or being answered",
    registers,
    collect() {
      this.set(inFlight());
    },
  });
  return {
    registry,
    record({ platform, command, outcome, elapsedMs }: Handled): void {
      requests.inc({ platform, command, outcome });
      seconds.observe({ platform }, elapsedMs / 1000);
    },
  };
}

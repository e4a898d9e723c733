/** What both fakes share: a loopback server that notes every breach of the platform's rules. */
import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";

export interface Outgoing {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
  /** Cuts the connection instead of answering. */
  isReset?: boolean;
}

export interface Incoming {
  method: string;
  path: string;
  authorization: string | undefined;
  /** To read the body as JSON or a form. */
  body: Response;
}

export interface SentFile {
  name: string;
  bytes: Buffer;
  altText?: string | undefined;
}

/** The product sent something that the real service would reject or that would misbehave there. */
export class Violation extends Error {}

export function insist(condition: unknown, rule: string): asserts condition {
  if (!condition) throw new Violation(rule);
}

export function conform<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Violation(z.prettifyError(parsed.error));
  return parsed.data;
}

export const text = (max: number) => z.string().min(1).max(max);

/** Allows `burst` requests at once, then `perSecond`. */
export function rateLimit(perSecond: number, burst: number): () => boolean {
  let [allowance, lastMs] = [burst, performance.now()];
  return () => {
    const nowMs = performance.now();
    allowance = Math.min(burst, allowance + (perSecond * (nowMs - lastMs)) / 1000);
    lastMs = nowMs;
    if (allowance < 1) return false;
    allowance--;
    return true;
  };
}

export abstract class FakeServer {
  readonly violations: string[] = [];
  /** Every request, as `METHOD /path`. */
  readonly requests: string[] = [];
  url = "";
  private readonly http = createServer(async (request, response) => {
    const { status = 200, headers, body, isReset } = await this.serve(request);
    if (isReset) return void request.socket.destroy();
    const isJson = body !== undefined && typeof body !== "string" && !Buffer.isBuffer(body);
    response.writeHead(status, {
      ...(isJson && { "content-type": "application/json" }),
      ...headers,
    });
    response.end(isJson ? JSON.stringify(body) : body);
    this.changed();
  });
  /** The API works, but its sockets cannot be opened. */
  refusesSockets = false;
  private readonly sockets = new WebSocketServer({
    server: this.http,
    verifyClient: (_, settle) => {
      this.requests.push("UPGRADE");
      this.changed();
      settle(!this.refusesSockets, 503);
    },
  });
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly faults: {
    pattern: RegExp;
    times: number;
    act: () => Outgoing | Promise<Outgoing | undefined>;
  }[] = [];

  protected abstract route(request: Incoming): Promise<Outgoing>;
  protected abstract connect(socket: WebSocket): void;

  async start(): Promise<this> {
    this.sockets.on("connection", (socket) => this.connect(socket));
    await once(this.http.listen({ port: 0, host: "127.0.0.1", backlog: 2048 }), "listening");
    this.url = `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
    return this;
  }

  async stop(): Promise<void> {
    this.dropSockets();
    this.http.closeAllConnections();
    await once(this.http.close(), "close");
  }

  /** Without a code, as a broken network would. */
  dropSockets(closeCode?: number): void {
    for (const socket of this.sockets.clients) {
      if (closeCode) socket.close(closeCode);
      else socket.terminate();
    }
  }

  /** Ends every fault. */
  recover(): void {
    this.faults.length = 0;
    this.refusesSockets = false;
  }

  /** Answers the next matching requests with `response` instead. */
  fail(pattern: RegExp, response: Outgoing, times = 1): void {
    this.faults.push({ pattern, times, act: () => response });
  }

  /** Holds the next matching request, resolving once it has come, to a function that lets it go on. */
  hold(pattern: RegExp): Promise<() => void> {
    return new Promise((arrived) => {
      const act = () => new Promise<undefined>((release) => arrived(() => release(undefined)));
      this.faults.push({ pattern, times: 1, act });
    });
  }

  async until<Value>(find: () => Value | undefined | false): Promise<Value> {
    for (;;) {
      const found = find();
      if (found) return found;
      await once(this.changes, "change");
    }
  }

  protected changed(): void {
    this.changes.emit("change");
  }

  private async serve(request: IncomingMessage): Promise<Outgoing> {
    const { method = "", url = "", headers } = request;
    const path = decodeURIComponent(url.split("?")[0] ?? "");
    const line = `${method} ${path}`;
    const bytes = await buffer(request).catch(() => Buffer.alloc(0));
    this.requests.push(line);
    const fault = this.faults.find(({ pattern, times }) => times > 0 && pattern.test(line));
    if (fault) fault.times--;
    const body = new Response(new Uint8Array(bytes), {
      headers: { "content-type": headers["content-type"] ?? "" },
    });
    try {
      return (
        (await fault?.act()) ??
        (await this.route({ method, path, body, authorization: headers.authorization }))
      );
    } catch (error) {
      this.violations.push(
        `${line}: ${error instanceof Violation ? error.message : (error as Error).stack}`,
      );
      return { status: 400, body: { ok: false, code: 50035, message: "Invalid Form Body" } };
    }
  }
}

export const isPng = (bytes: Buffer) => bytes.subarray(1, 4).toString() === "PNG";

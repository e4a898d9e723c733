import type { WebSocket } from "ws";

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, hello: 10, heartbeatAck: 11 };
/** Members, presences and message content. */
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);

export const APPLICATION_ID = "900000000000000001";

export const shardOf = (guildId: string | undefined, shardCount: number) =>
  guildId ? Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) : 0;

export const userOf = (id: string, bot = false) => ({
  id,
  username: "@everyone **x**",
  discriminator: "0",
  avatar: null,
  bot,
});

export class FakeGateway {
  readonly guildIds = new Set<string>();
  shardCount = 1;
  /** Handshakes so far, resumed ones included. */
  sessions = 0;
  private readonly shards = new Map<number, WebSocket>();
  private sequence = 0;

  constructor(
    private readonly host: { url: string; violations: string[] },
    private readonly changed: () => void,
  ) {}

  get url(): string {
    return this.host.url.replace("http", "ws");
  }

  connect(socket: WebSocket): void {
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 45_000 } }));
    socket.on("message", (raw) => {
      const { op, d } = JSON.parse(raw.toString());
      if (op === OP.heartbeat) return socket.send(JSON.stringify({ op: OP.heartbeatAck }));
      if (op === OP.identify) this.identify(socket, d);
      else if (op === OP.resume) {
        this.shards.set(Number(d.session_id), socket);
        this.send(socket, "RESUMED", {});
      } else return;
      this.sessions++;
      this.changed();
    });
  }

  dispatch(guildId: string | undefined, event: string, data: object): void {
    const socket = this.shards.get(shardOf(guildId, this.shardCount));
    if (!socket) throw new Error(`No process serves the shard of guild ${guildId}`);
    this.send(socket, event, data);
  }

  private identify(
    socket: WebSocket,
    { intents, shard: [shard, count] }: { intents: number; shard: [number, number] },
  ): void {
    if (intents & PRIVILEGED_INTENTS) this.host.violations.push("Asked for a privileged intent");
    this.shardCount = count;
    this.shards.set(shard, socket);
    const guildIds = [...this.guildIds].filter((id) => shardOf(id, count) === shard);
    this.send(socket, "READY", {
      v: 10,
      user: userOf(APPLICATION_ID, true),
      application: { id: APPLICATION_ID, flags: 0 },
      guilds: guildIds.map((id) => ({ id, unavailable: true })),
      session_id: String(shard),
      resume_gateway_url: this.url,
      shard: [shard, count],
    });
    for (const id of guildIds)
      this.send(socket, "GUILD_CREATE", { id, name: "KZ", roles: [], channels: [], members: [] });
  }

  private send(socket: WebSocket, event: string, data: object): void {
    socket.send(JSON.stringify({ op: OP.dispatch, t: event, s: ++this.sequence, d: data }));
  }
}

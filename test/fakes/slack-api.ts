/** Slack's Web API and response URLs. */
import { BOT_SCOPES } from "../../src/platforms/slack/manifest.ts";
import {
  conform,
  FakeServer,
  type Incoming,
  insist,
  isPng,
  type Outgoing,
  rateLimit,
  type SentFile,
  Violation,
} from "./server.ts";
import * as rules from "./slack-rules.ts";

export const TEAM = "T1";
export const BOT_USER = "UBOT";
export const botTokenOf = (teamId: string) => `xoxb-fake-${teamId}`;
export const SLACK_APP_TOKEN = "xapp-fake-token";
export const CLIENT = { id: "1.2", secret: "fake-client-secret" };

/** A channel id's start says whether the bot is there. */
export const CHANNEL = {
  member: "CMEMBER",
  public: "CPUBLIC",
  private: "GPRIVATE",
  botDm: "DBOT",
  othersDm: "DOTHERS",
};
/** A user id's start says who they are. */
export const USER = {
  admin: "UADMIN",
  owner: "UOWNER",
  foreignAdmin: "UFOREIGN",
  gridAdmin: "UGRID",
};

export interface SlackMessage {
  ts: string;
  channelId: string;
  threadTs: string | undefined;
  text: string;
  isPrivate: boolean;
  isPinned: boolean;
  pings: string[];
  buttons: { label: string; value: string; action_id: string; block_id: string }[];
  chart: (SentFile & { url?: string }) | undefined;
  /** The one that it came by, if any. */
  responseUrl: string | undefined;
}

export const slackError = (error: string): Outgoing => ({ body: { ok: false, error } });
const ok = (body: object = {}): Outgoing => ({ body: { ok: true, ...body } });
const SIGN_IN_PAGE = {
  headers: { "content-type": "text/html; charset=utf-8" },
  body: "<!DOCTYPE html><title>Sign in</title>",
};
const RATE_LIMITED = { status: 429, headers: { "retry-after": "1" } };
const isMember = (channelId: string) =>
  channelId.startsWith(CHANNEL.member) || channelId.startsWith(CHANNEL.botDm);
const isPublic = (channelId: string) => channelId.startsWith(CHANNEL.public);
const absence = (channelId: string) =>
  slackError(isPublic(channelId) ? "not_in_channel" : "channel_not_found");

export abstract class FakeSlackApi extends FakeServer {
  readonly sharedFiles: (SentFile & { channelId: string; threadTs: string | undefined })[] = [];
  /** How many times each upload is rejected as not yet processed. */
  rejectionsPerUpload = 0;
  /** How many posts were turned away for coming too fast. */
  rateLimitedPosts = 0;
  /** As on Enterprise Grid, downloads come from a second address, which wants the token again. */
  redirectsDownloads = false;
  /** By user id. Slack gives an empty one for whoever has set none. */
  readonly displayNames = new Map<string, string>();
  protected readonly filesById = new Map<string, object>();
  private readonly postLimits = new Map<string, () => boolean>();
  protected readonly downloads = new Map<string, string | Buffer>();
  private readonly channels = new Map<string, SlackMessage[]>();
  private readonly responseUrls = new Map<string, { channelId: string; uses: number }>();
  private readonly uploads = new Map<
    string,
    SentFile & { token: string; rejections: number; isComplete: boolean }
  >();
  private lastId = 0;

  messagesIn(channelId: string): SlackMessage[] {
    const messages = this.channels.get(channelId) ?? [];
    this.channels.set(channelId, messages);
    return messages;
  }

  protected newId(): string {
    return String(++this.lastId).padStart(6, "0");
  }

  protected newResponseUrl(channelId: string): string {
    const path = `/respond/${this.newId()}`;
    this.responseUrls.set(path, { channelId, uses: 0 });
    return this.url + path;
  }

  protected async route({ path, body, authorization }: Incoming): Promise<Outgoing> {
    const token = authorization?.replace("Bearer ", "") ?? "";
    const download = this.downloads.get(path.replace("/origin", ""));
    if (download !== undefined) {
      if (!token.startsWith("xoxb-fake")) return SIGN_IN_PAGE;
      return this.redirectsDownloads && !path.startsWith("/origin")
        ? { status: 302, headers: { location: `/origin${path}` } }
        : { body: download };
    }
    if (path.startsWith("/respond/")) return this.respond(path, await body.json());

    const form = await body.formData().catch(() => new FormData());
    if (path.startsWith("/upload/")) {
      const [upload, file] = [this.uploads.get(path.replace("/upload/", "")), form.get("body")];
      insist(upload && file instanceof Blob, "An upload needs its id and a body");
      upload.bytes = Buffer.from(await file.arrayBuffer());
      return { body: "OK" };
    }
    const fields = Object.fromEntries([...form].map(([name, value]) => [name, String(value)]));
    return this.call(path.replace("/api/", ""), fields, token || (fields.token ?? ""));
  }

  private async call(
    method: string,
    fields: Record<string, string>,
    token: string,
  ): Promise<Outgoing> {
    if (method === "apps.connections.open") {
      return token === SLACK_APP_TOKEN
        ? ok({ url: this.url.replace("http", "ws") })
        : slackError("invalid_auth");
    }
    if (method === "oauth.v2.access") {
      if (fields.client_secret !== CLIENT.secret) return slackError("bad_client_secret");
      const team = { id: fields.code ?? "", name: "KZ" };
      return ok({
        team,
        access_token: botTokenOf(team.id),
        token_type: "bot",
        scope: BOT_SCOPES.join(),
        bot_user_id: BOT_USER,
        authed_user: { id: USER.admin },
      });
    }
    if (!token.startsWith(botTokenOf(""))) return slackError(token ? "invalid_auth" : "not_authed");
    const teamId = token.replace(botTokenOf(""), "");
    const scope = rules.SCOPE_BY_METHOD[method];
    insist(!scope || BOT_SCOPES.includes(scope), `The manifest lacks ${scope}`);

    const { channel = "", user = "" } = fields;
    switch (method) {
      case "auth.test":
        return ok({ team_id: teamId, user_id: BOT_USER, bot_id: "BBOT" });
      case "users.info": {
        const isForeign = user.startsWith(USER.foreignAdmin);
        // On Enterprise Grid, `team_id` may be any of a member's workspaces.
        const isOnGrid = user.startsWith(USER.gridAdmin);
        return ok({
          user: {
            real_name: `Real ${user}`,
            profile: { display_name: this.displayNames.get(user) ?? "" },
            team_id: isForeign || isOnGrid ? "TOTHER" : teamId,
            enterprise_user: isOnGrid ? { teams: ["TOTHER", teamId] } : undefined,
            is_admin: isForeign || isOnGrid || user.startsWith(USER.admin),
            is_owner: user.startsWith(USER.owner),
          },
        });
      }
      case "files.info": {
        const file = this.filesById.get(fields.file ?? "");
        return file ? ok({ file }) : slackError("file_not_found");
      }
      case "conversations.open":
        return ok({ channel: { id: CHANNEL.botDm + fields.users } });
      case "files.getUploadURLExternal": {
        const id = `F${this.newId()}`;
        this.uploads.set(id, {
          name: fields.filename ?? "",
          altText: fields.alt_txt ?? fields.alt_text,
          bytes: Buffer.alloc(0),
          token,
          rejections: 0,
          isComplete: false,
        });
        return ok({ file_id: id, upload_url: `${this.url}/upload/${id}` });
      }
      case "files.completeUploadExternal":
        return this.completeUpload(fields);
      case "chat.postMessage":
      case "chat.postEphemeral": {
        const isPrivate = method === "chat.postEphemeral";
        if (!isMember(channel) && (isPrivate || !isPublic(channel))) return absence(channel);
        return this.show(
          channel,
          conform(rules.content, { ...fields, blocks: JSON.parse(fields.blocks ?? "[]") }),
          isPrivate,
          { token },
        );
      }
      case "pins.add": {
        if (!isMember(channel)) return absence(channel);
        const message = this.messagesIn(channel).find(
          ({ ts, isPrivate }) => ts === fields.timestamp && !isPrivate,
        );
        if (!message) return slackError("message_not_found");
        if (message.isPinned) return slackError("already_pinned");
        message.isPinned = true;
        return ok();
      }
      default:
        throw new Violation("Unknown method");
    }
  }

  private completeUpload({
    files = "[]",
    channel_id: channelId,
    thread_ts: threadTs,
  }: Record<string, string>): Outgoing {
    const [{ id }] = JSON.parse(files);
    const upload = this.uploads.get(id);
    insist(upload?.bytes.length, "Completed an upload with no bytes");
    if (channelId && !isMember(channelId)) return absence(channelId);
    upload.isComplete = true;
    if (channelId) this.sharedFiles.push({ ...upload, channelId, threadTs });
    return ok({ files: [{ id }] });
  }

  private async respond(path: string, json: unknown): Promise<Outgoing> {
    const target = this.responseUrls.get(path);
    insist(target && ++target.uses <= rules.MAX_RESPONSES, "A response_url has five uses");
    const message = conform(rules.response, json);
    const shown = await this.show(
      target.channelId,
      message,
      message.response_type === "ephemeral",
      { responseUrl: this.url + path },
    );
    if (shown === RATE_LIMITED) return shown;
    return (shown.body as { ok: boolean }).ok
      ? { body: "ok" }
      : { status: 404, body: "invalid_blocks" };
  }

  private mayPostIn(channelId: string): boolean {
    const limit = this.postLimits.get(channelId) ?? rateLimit(1, rules.POST_BURST);
    this.postLimits.set(channelId, limit);
    return limit();
  }

  private async show(
    channelId: string,
    content: rules.Content,
    isPrivate: boolean,
    { token, responseUrl }: { token?: string; responseUrl?: string },
  ): Promise<Outgoing> {
    const image = content.blocks.find((block) => block.type === "image");
    let chart: SlackMessage["chart"];
    if (image?.slack_file) {
      insist(!isPrivate, "An ephemeral message cannot share a file");
      const upload = this.uploads.get(image.slack_file.id);
      insist(
        upload?.isComplete && upload.token === token,
        "A slack_file must be posted with the token that uploaded it",
      );
      if (upload.rejections++ < this.rejectionsPerUpload) return slackError("invalid_blocks");
      chart = { name: upload.name, bytes: upload.bytes, altText: image.alt_text };
    } else if (image?.image_url) {
      insist(
        new URL(image.image_url).hostname === "127.0.0.1",
        "The fake fetches images from loopback only",
      );
      const bytes = Buffer.from(await (await fetch(image.image_url)).arrayBuffer());
      chart = { name: "", bytes, altText: image.alt_text, url: image.image_url };
    }
    insist(!chart || isPng(chart.bytes), "An image must be a PNG");
    if (!isPrivate && !this.mayPostIn(channelId)) {
      this.rateLimitedPosts++;
      return RATE_LIMITED;
    }
    const ts = `1800000000.${this.newId()}`;
    const buttons = content.blocks.flatMap((block) =>
      block.type === "actions"
        ? block.elements.map(({ text, ...rest }) => ({
            ...rest,
            label: text.text,
            block_id: block.block_id,
          }))
        : [],
    );
    const threadTs = content.thread_ts;
    this.messagesIn(channelId).push({
      ts,
      channelId,
      threadTs,
      isPrivate,
      buttons,
      chart,
      responseUrl,
      isPinned: false,
      text: rules.shownText(content),
      pings: rules.pingsOf(content),
    });
    return ok({ ts, channel: channelId });
  }
}

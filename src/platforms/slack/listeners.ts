/** Slack's commands, mentions, DMs, shortcuts and clicks as requests. */
import type { App, BlockButtonAction, Context, MessageShortcut } from "@slack/bolt";
import { decodeButton } from "../../calls/button.ts";
import { parseLine } from "../../calls/line.ts";
import { callForPost } from "../../calls/post.ts";
import { PIN_BUTTON, type Request } from "../../service/exchange.ts";
import { downloadText } from "../download.ts";
import type { Services } from "../platform.ts";
import { ownerOf, unescaped } from "./blocks.ts";
import type { Conversation } from "./conversation.ts";
import { Deliveries } from "./deliveries.ts";
import { SHORTCUT_ID } from "./manifest.ts";
import { isAdmin, pin } from "./pin.ts";
import { SlackResponder } from "./responder.ts";
import { scopeOf } from "./workspaces.ts";

const FILE_HOST = "https://files.slack.com";

interface Post {
  readonly ts: string;
  readonly user?: string;
  readonly bot_id?: string;
  readonly text?: string;
  readonly thread_ts?: string;
  readonly pinned_to?: readonly string[];
  readonly files?: readonly {
    name?: string | null;
    size?: number;
    mimetype?: string;
    url_private_download?: string;
    url_private?: string;
  }[];
}

export function listen(app: App, services: Services): void {
  const { coach, log, settings } = services;
  const deliveries = new Deliveries(services);

  function handle(conversation: Conversation, request: Pick<Request, "read" | "file" | "click">) {
    const asker = {
      id: conversation.userId,
      scope: conversation.teamId && scopeOf(conversation.teamId),
      canManageServer: () => isAdmin(conversation),
    };
    return coach.handle(
      { platform: "slack", asker, ...request },
      new SlackResponder(conversation, services),
    );
  }

  function postRequest({ text = "", files }: Post, context: Context, authorId?: string) {
    const file = files?.find(({ mimetype = "" }) => !/^(?:image|video|audio)\//.test(mimetype));
    const withoutMention = text.replace(
      new RegExp(`<@${context.botUserId}(?:\\|[^>]*)?>[:,]?`, "g"),
      " ",
    );
    return {
      read: () => callForPost(unescaped(withoutMention), file && (file.name ?? ""), authorId),
      file:
        file &&
        (() =>
          downloadText({
            url: file.url_private_download ?? file.url_private ?? "",
            bytes: file.size ?? 0,
            trusted: [FILE_HOST, settings.SLACK_API_URL],
            bearerToken: context.botToken,
          })),
    };
  }

  /** A dropped socket loses the acknowledgement, but the answer has other ways to arrive. */
  async function accept(
    ack: () => Promise<void>,
    triggerId: string,
    work: () => Promise<void>,
  ): Promise<void> {
    await ack().catch((err) => log.warn({ err }, "Slack did not take an acknowledgement"));
    if (deliveries.isNewHere(triggerId)) await coach.track(work());
  }

  function answerPost(
    post: Post & { channel: string },
    client: Conversation["client"],
    context: Context,
  ) {
    const { channel: channelId, user: userId, thread_ts: threadTs, ts } = post;
    const work = async () => {
      if (!userId || post.bot_id || !(await deliveries.isNewEverywhere(`${channelId}:${ts}`)))
        return;
      await handle(
        { client, teamId: context.teamId, channelId, userId, threadTs },
        postRequest(post, context),
      );
    };
    return coach.track(work());
  }

  app.command(/.*/, ({ ack, command, client, respond, context }) =>
    accept(ack, command.trigger_id, () =>
      handle(
        {
          client,
          respond,
          channelId: command.channel_id,
          userId: command.user_id,
          teamId: context.teamId,
        },
        {
          read: () => parseLine(`${command.command} ${unescaped(command.text)}`),
        },
      ),
    ),
  );

  app.event("app_mention", ({ event, client, context }) => answerPost(event, client, context));

  app.event("message", async ({ event, client, context }) => {
    const isNewPost = event.subtype === undefined || event.subtype === "file_share";
    if (isNewPost && event.channel_type === "im") await answerPost(event, client, context);
  });

  app.shortcut<MessageShortcut>(SHORTCUT_ID, ({ ack, shortcut, client, respond, context }) =>
    accept(ack, shortcut.trigger_id, () => {
      const post: Post = shortcut.message;
      const userId = shortcut.user.id;
      const thread = { threadTs: post.thread_ts ?? post.ts, isNewThread: !post.thread_ts };
      const authorId = post.bot_id || post.user === userId ? undefined : post.user;
      return handle(
        {
          client,
          respond,
          userId,
          channelId: shortcut.channel.id,
          teamId: context.teamId,
          ...thread,
        },
        postRequest(post, context, authorId),
      );
    }),
  );

  app.action<BlockButtonAction>(/^hopcoach_/, ({ ack, action, body, client, respond, context }) =>
    accept(ack, body.trigger_id, () => {
      const {
        channel_id: channelId,
        message_ts: messageId,
        thread_ts,
        is_ephemeral,
      } = body.container;
      const message: Post | undefined = body.message;
      const conversation = {
        client,
        respond,
        channelId,
        teamId: context.teamId,
        userId: body.user.id,
        threadTs: thread_ts ?? threadAround(message),
      };
      if (action.value === PIN_BUTTON.value) return pin(conversation, messageId, services);
      return handle(conversation, {
        read: () => decodeButton(action.value ?? ""),
        click: {
          messageId,
          ownerId: ownerOf(action.block_id),
          isQuiet: Boolean(is_ephemeral || message?.pinned_to?.length),
        },
      });
    }),
  );
}

/** A thread's first message names itself as the thread, yet sits in the channel. */
const threadAround = (post: Post | undefined) =>
  post?.thread_ts === post?.ts ? undefined : post?.thread_ts;

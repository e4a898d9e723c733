/** Slack's commands, mentions, DMs, shortcuts and clicks as requests. */
import type { App, BlockButtonAction, Context, MessageShortcut } from "@slack/bolt";
import { decodeButton } from "../../calls/button.ts";
import { parseLine } from "../../calls/line.ts";
import { callForMessage, callForPost } from "../../calls/post.ts";
import { PIN_BUTTON, type Request } from "../../service/exchange.ts";
import type { Services } from "../platform.ts";
import { ownerOf, unescaped } from "./blocks.ts";
import type { Conversation } from "./conversation.ts";
import { Deliveries } from "./deliveries.ts";
import { SHORTCUT_ID } from "./manifest.ts";
import { isAdmin, pin } from "./pin.ts";
import { type Post, readPost, threadAround } from "./posts.ts";
import { SlackResponder } from "./responder.ts";
import { scopeOf } from "./workspaces.ts";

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
      const { text, fileName, file } = readPost(post, context, settings.SLACK_API_URL);
      await handle(
        { client, teamId: context.teamId, channelId, userId, threadTs },
        { file, read: () => callForMessage(text, fileName) },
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
          userName: command.user_name,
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
      const { text, fileName, file } = readPost(post, context, settings.SLACK_API_URL);
      const authorId = post.bot_id || post.user === userId ? undefined : post.user;
      return handle(
        {
          client,
          respond,
          userId,
          userName: shortcut.user.name,
          channelId: shortcut.channel.id,
          teamId: context.teamId,
          ...thread,
        },
        { file, read: () => callForPost(text, fileName, authorId) },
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

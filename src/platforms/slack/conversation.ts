/** The two ways to put a message where a request came from: the Web API and its `response_url`. */
import type { RespondFn } from "@slack/bolt";
import type { KnownBlock, WebClient } from "@slack/web-api";
import { patiently } from "./errors.ts";

export interface Message {
  readonly text: string;
  readonly blocks: KnownBlock[];
}

export interface Conversation {
  readonly client: WebClient;
  readonly teamId: string | undefined;
  readonly channelId: string;
  readonly userId: string;
  /** Given where nothing else in the channel shows who asked. */
  readonly userName?: string | undefined;
  readonly threadTs?: string | undefined;
  /** The thread has no replies yet, and Slack would not show a private message in it. */
  readonly isNewThread?: boolean;
  /** Events come without one. */
  readonly respond?: RespondFn | undefined;
}

const threadOf = ({ threadTs, isNewThread }: Conversation, isPrivate: boolean) =>
  isPrivate && isNewThread ? undefined : threadTs;

/** A rate limit is worth waiting out this long when there is no other route. */
const LAST_RESORT_WAIT_SECONDS = 60;

/** Works only where the bot may post. */
export async function post(
  conversation: Conversation,
  message: Message,
  isPrivate: boolean,
  maxWaitSeconds?: number,
): Promise<void> {
  const { client, channelId: channel, userId: user } = conversation;
  const placed = {
    ...message,
    channel,
    thread_ts: threadOf(conversation, isPrivate),
    parse: "none" as const,
  };
  await patiently<unknown>(
    () =>
      isPrivate
        ? client.chat.postEphemeral({ ...placed, user })
        : client.chat.postMessage({ ...placed, unfurl_links: false }),
    maxWaitSeconds,
  );
}

/** Works anywhere that has a `response_url`, but cannot show an uploaded file. */
export async function reply(
  conversation: Conversation,
  message: Message,
  isPrivate: boolean,
): Promise<void> {
  const { respond } = conversation;
  if (!respond) return post(conversation, message, isPrivate, LAST_RESORT_WAIT_SECONDS);
  const body = {
    ...message,
    response_type: isPrivate ? ("ephemeral" as const) : ("in_channel" as const),
    thread_ts: threadOf(conversation, isPrivate),
    // Without this, a click would overwrite the message that it was on.
    replace_original: false,
  };
  await patiently(() => respond(body));
}

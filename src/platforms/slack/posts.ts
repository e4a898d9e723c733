/** A Slack message's text and file. */
import type { Context } from "@slack/bolt";
import { downloadText, isMedia } from "../download.ts";
import { unescaped } from "./blocks.ts";

const FILE_HOST = "https://files.slack.com";

export interface Post {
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

export function readPost(
  { text = "", files }: Post,
  { botUserId, botToken }: Context,
  apiUrl: string | undefined,
) {
  // In "hey @Hopcoach fpscap 400", the question is what follows the mention.
  const parts = text.split(new RegExp(`<@${botUserId}(?:\\|[^>]*)?>[:,]?`));
  const attached = files?.find(({ mimetype }) => !isMedia(mimetype));
  return {
    text: unescaped(parts.findLast((part) => part.trim()) ?? ""),
    fileName: attached && (attached.name ?? ""),
    file:
      attached &&
      (() =>
        downloadText({
          url: attached.url_private_download ?? attached.url_private ?? "",
          bytes: attached.size ?? 0,
          trusted: [FILE_HOST, apiUrl],
          bearerToken: botToken,
          advice:
            "If I am not in this channel, invite me with `/invite @Hopcoach`, or DM me the file.",
        })),
  };
}

/** A thread's first message names itself as the thread, yet sits in the channel. */
export const threadAround = (post: Post | undefined) =>
  post?.thread_ts === post?.ts ? undefined : post?.thread_ts;

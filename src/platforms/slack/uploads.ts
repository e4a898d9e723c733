import type { WebClient } from "@slack/web-api";
import type { Attachment } from "../../commands/kit/reply.ts";
import type { Conversation } from "./conversation.ts";
import { patiently, slackError } from "./errors.ts";

/** Shared nowhere, to be shown by an image block. */
export async function uploadChart(
  client: WebClient,
  png: Buffer,
  filename: string,
  altText: string,
): Promise<string> {
  const { files } = await patiently(() =>
    client.filesUploadV2({ file: png, filename, alt_text: altText }),
  );
  const id = files[0]?.files?.[0]?.id;
  if (!id) throw new Error("Slack returned no id for an upload");
  return id;
}

/** Shares a file in the conversation if it may be seen there and the bot is in it, or else by DM. */
export async function shareFile(
  conversation: Conversation,
  { name, text }: Attachment,
  isPrivate: boolean,
): Promise<"here" | "dm"> {
  const { client, channelId, threadTs, userId } = conversation;
  const file = { file: Buffer.from(text), filename: name };
  if (!isPrivate) {
    try {
      await client.filesUploadV2(
        threadTs
          ? { ...file, channel_id: channelId, thread_ts: threadTs }
          : { ...file, channel_id: channelId },
      );
      return "here";
    } catch (error) {
      if (!slackError(error)) throw error;
    }
  }
  const { channel } = await client.conversations.open({ users: userId });
  await client.filesUploadV2({ ...file, channel_id: channel?.id });
  return channel?.id === channelId ? "here" : "dm";
}

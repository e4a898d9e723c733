/** Which of the messages that the bot hears are put to it. */
import { type GatewayMessageCreateDispatchData, MessageType } from "discord.js";
import { mentionOf } from "../mention.ts";

export type HeardMessage = GatewayMessageCreateDispatchData;

/** An old application's bot user has an id of its own. */
export interface Identity {
  readonly applicationId: string;
  readonly userId: string;
}

/** Runs for every message in every server, so the test that nearly all of them fail comes first. */
export function isQuestion(message: HeardMessage, botUserId: string): boolean {
  const { guild_id, mentions, content, author, webhook_id, type } = message;
  // A reply to the bot lists it among the mentions too, so the text has to name it.
  const isAddressed =
    !guild_id ||
    (mentions.some(({ id }) => id === botUserId) && mentionOf(botUserId).test(content));
  return (
    isAddressed &&
    !(author.bot || author.system || webhook_id) &&
    (type === MessageType.Default || type === MessageType.Reply)
  );
}

/** Discord's interactions as requests. */
import {
  type Attachment,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  type MessageContextMenuCommandInteraction,
  MessageFlags,
  PermissionFlagsBits,
  userMention,
} from "discord.js";
import { decodeButton } from "../../calls/button.ts";
import { callForPost } from "../../calls/post.ts";
import type { Request } from "../../service/exchange.ts";
import { downloadText, isMedia } from "../download.ts";
import { addressedPlayer } from "./message.ts";
import { scopeOf } from "./scope.ts";

const FILE_HOSTS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];

function base(interaction: Interaction) {
  const canManageServer = async () =>
    interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? !interaction.guildId;
  return {
    platform: "discord",
    asker: { id: interaction.user.id, scope: scopeOf(interaction), canManageServer },
  } as const;
}

const fileOf = (attachment: Attachment | undefined, apiUrl: string | undefined) =>
  attachment &&
  (() =>
    downloadText({
      url: attachment.url,
      bytes: attachment.size,
      trusted: [...FILE_HOSTS, apiUrl],
      advice: "Please upload it again, or paste its contents.",
    }));

export function slashRequest(
  interaction: ChatInputCommandInteraction,
  apiUrl: string | undefined,
): Request {
  const options = interaction.options.data;
  const args = options.map(({ name, value, user }) => [
    name,
    user ? userMention(user.id) : String(value),
  ]);
  return {
    ...base(interaction),
    read: () => ({ command: interaction.commandName, args: Object.fromEntries(args) }),
    file: fileOf(options.find(({ attachment }) => attachment)?.attachment, apiUrl),
  };
}

/** Someone else's post is their scroll, so the answer is theirs to read and to save. */
export function postRequest(
  interaction: MessageContextMenuCommandInteraction,
  apiUrl: string | undefined,
): Request {
  const { content, attachments, author } = interaction.targetMessage;
  const attachment = attachments.find(({ contentType }) => !isMedia(contentType));
  const isSomeoneElses = !author.bot && author.id !== interaction.user.id;
  return {
    ...base(interaction),
    read: () => callForPost(content, attachment?.name, isSomeoneElses ? author.id : undefined),
    file: fileOf(attachment, apiUrl),
  };
}

export function buttonRequest(interaction: ButtonInteraction): Request {
  const { id, content, interactionMetadata, flags, pinned } = interaction.message;
  return {
    ...base(interaction),
    read: () => decodeButton(interaction.customId),
    click: {
      messageId: id,
      ownerId: addressedPlayer(content) ?? interactionMetadata?.user.id,
      isQuiet: pinned || flags.has(MessageFlags.Ephemeral),
    },
  };
}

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
import { decodeButton } from "../../parsing/button.ts";
import { callForPost } from "../../parsing/post.ts";
import { asksForPrivacy, privately, withoutPrivacy } from "../../parsing/privacy.ts";
import type { Request } from "../../pipeline/request.ts";
import { present } from "../../reply/words.ts";
import { downloadFile, isMedia } from "../download.ts";
import { addressedPlayer } from "./message.ts";
import { type DiscordServices, scopeOf } from "./servers.ts";

const FILE_HOSTS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];

/** A post's text without custom emoji and timestamps, and with a clickable command as its name. */
const asTyped = (content: string) =>
  content.replace(/<(?:a?:\w+:\d+|t:\d+(?::\w)?)>/g, " ").replace(/<(\/[\w-]+):\d+>/g, "$1");

function base(interaction: Interaction, { servers }: DiscordServices) {
  const asker = {
    id: interaction.user.id,
    scope: scopeOf(interaction),
    isBotInServer: servers.hasBot(interaction),
    canManageServer: async () =>
      interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? !interaction.guildId,
  };
  return { platform: "discord", asker } as const;
}

const fileOf = (attachment: Attachment | undefined, { settings }: DiscordServices) =>
  attachment &&
  (() =>
    downloadFile({
      url: attachment.url,
      bytes: attachment.size,
      mimeType: attachment.contentType,
      trusted: [...FILE_HOSTS, settings.DISCORD_API_URL],
      advice: "Please upload it again, or paste its contents.",
    }));

export function slashRequest(
  interaction: ChatInputCommandInteraction,
  services: DiscordServices,
): Request {
  const options = interaction.options.data;
  const args = options.map(({ name, value, user }) => [
    name,
    user ? userMention(user.id) : withoutPrivacy(String(value)),
  ]);
  const call = { command: interaction.commandName, args: Object.fromEntries(args) };
  const isPrivate = options.some(({ value }) => asksForPrivacy(String(value)));
  return {
    ...base(interaction, services),
    read: () => (isPrivate ? privately(call) : call),
    files: present(fileOf(options.find(({ attachment }) => attachment)?.attachment, services)),
  };
}

/** Someone else's post is their scroll, so the answer is theirs to read and to save. */
export function postRequest(
  interaction: MessageContextMenuCommandInteraction,
  services: DiscordServices,
): Request {
  const message = interaction.targetMessage;
  const { author, flags } = message;
  const { content, attachments } = message.messageSnapshots.first() ?? message;
  const attachment = attachments.find(({ contentType }) => !isMedia(contentType));
  const isSomeoneElses = !author.bot && author.id !== interaction.user.id;
  return {
    ...base(interaction, services),
    read() {
      const authorId = isSomeoneElses ? author.id : undefined;
      const call = callForPost(asTyped(content), attachment !== undefined, authorId);
      return flags.has(MessageFlags.Ephemeral) ? privately(call) : call;
    },
    files: present(fileOf(attachment, services)),
  };
}

export function buttonRequest(interaction: ButtonInteraction, services: DiscordServices): Request {
  const { id, content, interactionMetadata, flags, pinned } = interaction.message;
  return {
    ...base(interaction, services),
    read: () => decodeButton(interaction.customId),
    click: {
      messageId: id,
      ownerId: addressedPlayer(content) ?? interactionMetadata?.user.id,
      isQuiet: pinned || flags.has(MessageFlags.Ephemeral),
    },
  };
}

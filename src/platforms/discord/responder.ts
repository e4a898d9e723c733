/** Gets one reply to a Discord user, by whichever route still works. */
import {
  type ButtonInteraction,
  RESTJSONErrorCodes as Codes,
  type CommandInteraction,
  DiscordAPIError,
  type MessageCreateOptions,
  MessageFlags,
  MessagePayload,
  Routes,
  userMention,
} from "discord.js";
import pRetry from "p-retry";
import { type Answer, type Audience, PIN_BUTTON, type Responder } from "../../service/exchange.ts";
import type { Log } from "../../service/log.ts";
import { filesOf, markdown, pinging, textMessage } from "./message.ts";
import { isInstalledInServer } from "./scope.ts";

const DEAD_TOKEN: readonly unknown[] = [
  Codes.UnknownInteraction,
  Codes.UnknownWebhook,
  Codes.InvalidWebhookToken,
];
const isExpired = (error: unknown) =>
  error instanceof DiscordAPIError && DEAD_TOKEN.includes(error.code);

/** discord.js retries a server error at once; this outlasts one that takes a few seconds. */
const patiently = (request: () => Promise<unknown>) =>
  pRetry(request, {
    retries: 3,
    minTimeout: 500,
    shouldRetry: ({ error }) => !(error instanceof DiscordAPIError),
  });

const NO_FILES =
  "\n-# I couldn't attach the file. Check that I have the Attach Files permission here.";

export class DiscordResponder implements Responder {
  private audience: Audience | undefined;

  constructor(
    private readonly interaction: CommandInteraction | ButtonInteraction,
    private readonly log: Log,
  ) {}

  /** Always a new message, so that a click never rewrites the one it was on. */
  async acknowledge(audience: Audience): Promise<void> {
    this.audience = audience;
    const { isPrivate, playerId } = audience;
    try {
      // An edit may not ping, so the mention goes in the first response.
      await (playerId
        ? this.interaction.reply({
            content: `${userMention(playerId)} One moment…`,
            allowedMentions: pinging(playerId),
          })
        : this.interaction.deferReply(isPrivate ? { flags: MessageFlags.Ephemeral } : {}));
    } catch (err) {
      // It may have arrived all the same. The edit will show whether the token lives.
      this.log.warn({ err }, "Discord did not confirm an acknowledgement");
    }
  }

  async send(answer: Answer, { isPrivate, playerId }: Audience): Promise<void> {
    const canPin =
      !isPrivate && this.interaction.inGuild() && isInstalledInServer(this.interaction);
    const buttons = canPin ? [...answer.buttons, PIN_BUTTON] : answer.buttons;
    const text = textMessage(answer, buttons, playerId);
    const files = filesOf(answer);
    try {
      await this.edit({ ...text, files }).catch((err) => {
        if (isExpired(err) || files.length === 0) throw err;
        this.log.warn({ err }, "Discord refused a file; sending the text alone");
        return this.edit({ ...text, content: text.content + NO_FILES });
      });
    } catch (error) {
      if (!isExpired(error)) throw error;
      const addresseeId = playerId ?? this.interaction.user.id;
      await this.postInstead(
        { ...textMessage(answer, answer.buttons, addresseeId), files },
        isPrivate,
        addresseeId,
      );
    }
  }

  async refuse(message: string): Promise<void> {
    const { interaction, audience } = this;
    const content = markdown(message);
    const privately = { content, flags: MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds };
    try {
      if (!audience) await interaction.reply(privately);
      else if (audience.isPrivate) await this.edit({ content });
      else if (await this.withdrawPlaceholder(audience))
        await patiently(() => interaction.webhook.send(privately));
      else await this.edit({ content });
    } catch (error) {
      if (!isExpired(error)) throw error;
      await this.postInstead({ content }, true);
    }
  }

  /** A public placeholder cannot be made private, only replaced. False if it is still there. */
  private withdrawPlaceholder({ playerId }: Audience): Promise<boolean> {
    // Deleting one that pinged would leave a ping from nowhere.
    const withdrawn = playerId
      ? this.edit({ content: `${userMention(playerId)} I couldn't answer that.` })
      : patiently(() => this.interaction.webhook.deleteMessage("@original"));
    return withdrawn.then(
      () => true,
      () => false,
    );
  }

  private edit(message: Parameters<CommandInteraction["webhook"]["editMessage"]>[1]) {
    return patiently(() => this.interaction.webhook.editMessage("@original", message));
  }

  /** With the interaction gone, an ordinary message: in the channel if it was public, else by DM. */
  private async postInstead(
    message: MessageCreateOptions,
    isPrivate: boolean,
    pingId?: string,
  ): Promise<void> {
    const { client, channelId, id, user } = this.interaction;
    // The nonce makes Discord drop a repeat of the same message.
    const options = { ...message, allowedMentions: pinging(pingId), nonce: id, enforceNonce: true };
    if (!isPrivate) {
      const { body, files } = await MessagePayload.create(user, options)
        .resolveBody()
        .resolveFiles();
      const posted = await client.rest
        .post(Routes.channelMessages(channelId), { body, files: files ?? [] })
        .catch((err) => {
          if (!(err instanceof DiscordAPIError)) throw err;
        });
      if (posted) return;
    }
    await user.send(options);
  }
}

/** Gets one reply to a Discord user, by whichever route still works. */
import {
  type ButtonInteraction,
  RESTJSONErrorCodes as Codes,
  type CommandInteraction,
  DiscordAPIError,
  type InteractionReplyOptions,
  type MessageCreateOptions,
  MessageFlags,
  MessagePayload,
  PermissionFlagsBits,
  type RESTPostAPICurrentUserCreateDMChannelResult,
  Routes,
  userMention,
  type WebhookMessageEditOptions,
} from "discord.js";
import pRetry from "p-retry";
import { type Answer, type Audience, PIN_BUTTON, type Responder } from "../../pipeline/request.ts";
import { sentences } from "../../reply/words.ts";
import { filesOf, markdown, pinging, textMessage } from "./message.ts";
import { type DiscordServices, isGuest } from "./servers.ts";

const DEAD_TOKEN: readonly unknown[] = [
  Codes.UnknownInteraction,
  Codes.UnknownWebhook,
  Codes.InvalidWebhookToken,
];
const isExpired = (error: unknown) =>
  error instanceof DiscordAPIError && DEAD_TOKEN.includes(error.code);

/** discord.js retries a server error at once; this outlasts one that takes a few seconds. */
const withRetries = (request: () => Promise<unknown>) =>
  pRetry(request, {
    retries: 3,
    minTimeout: 500,
    shouldRetry: ({ error }) => !(error instanceof DiscordAPIError),
  });

const WHY_NO_FILE = new Map<unknown, string>([
  [
    Codes.MissingPermissions,
    "I couldn't attach the file. Check that I have the Attach Files permission here.",
  ],
  [Codes.RequestEntityTooLarge, "The file is too large for Discord to take here."],
]);
const FILE_REFUSED = "Discord didn't accept the file this time.";
const KEPT_PRIVATE =
  "Only you can see this: this server doesn't let your own apps post. Pass it on, or ask an admin to add Hopcoach.";

const withNote = <Text extends { content: string }>(text: Text, note: string): Text => ({
  ...text,
  content: `${text.content}\n-# ${note}`,
});

export class DiscordResponder implements Responder {
  /** Who can really see the answer. Undefined until it is acknowledged. */
  private audience: Audience | undefined;
  /** Discord makes every reply private, whatever is asked. */
  private readonly isMuted: boolean;

  constructor(
    private readonly interaction: CommandInteraction | ButtonInteraction,
    private readonly services: DiscordServices,
  ) {
    this.isMuted =
      isGuest(interaction) &&
      !interaction.memberPermissions?.has(PermissionFlagsBits.UseExternalApps);
  }

  /** Always a new message, so that a click never rewrites the one it was on. */
  async acknowledge(asked: Audience): Promise<void> {
    this.audience = this.isMuted ? { isPrivate: true, playerId: undefined } : asked;
    const { isPrivate, playerId } = this.audience;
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
      this.services.log.warn({ err }, "Discord did not confirm an acknowledgement");
    }
  }

  async send(answer: Answer, asked: Audience): Promise<void> {
    const { log, servers } = this.services;
    const { isPrivate, playerId } = this.audience ?? asked;
    const canPin = !isPrivate && servers.hasBot(this.interaction);
    const buttons = canPin ? [...answer.buttons, PIN_BUTTON] : answer.buttons;
    const shown = textMessage(answer, buttons, playerId);
    const text = this.isMuted && asked.playerId ? withNote(shown, KEPT_PRIVATE) : shown;
    const files = filesOf(answer);
    try {
      await this.edit({ ...text, files }).catch((err) => {
        if (isExpired(err) || files.length === 0) throw err;
        log.warn({ err }, "Discord refused a file; sending the text alone");
        return this.edit(withNote(text, WHY_NO_FILE.get(err.code) ?? FILE_REFUSED));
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
      else await this.replacePlaceholder(privately, audience);
    } catch (error) {
      if (!isExpired(error)) throw error;
      await this.postInstead({ content }, true);
    }
  }

  /**
   * A public placeholder cannot be made private. A follow-up would only edit a deferral, and may
   * fail after a deletion, which leaves this order.
   */
  private async replacePlaceholder(
    followUp: InteractionReplyOptions,
    { playerId }: Audience,
  ): Promise<void> {
    const { webhook } = this.interaction;
    await this.edit({
      content: sentences(playerId && userMention(playerId), "I couldn't answer that."),
    });
    await withRetries(() => webhook.send(followUp));
    // Deleting one that pinged would leave a ping from nowhere.
    if (playerId) return;
    await withRetries(() => webhook.deleteMessage("@original")).catch((err) =>
      this.services.log.warn({ err }, "Discord kept a placeholder"),
    );
  }

  /** Discord works out a message's mentions afresh from each edit. */
  private edit(message: WebhookMessageEditOptions) {
    const edit = { ...message, allowedMentions: pinging(this.audience?.playerId) };
    return withRetries(() => this.interaction.webhook.editMessage("@original", edit));
  }

  /** With the interaction gone, an ordinary message: in the channel if it was public, else by DM. */
  private async postInstead(
    message: MessageCreateOptions,
    isPrivate: boolean,
    pingId?: string,
  ): Promise<void> {
    const { channelId, id, user } = this.interaction;
    const { asBot } = this.services;
    // The nonce makes Discord drop a repeat of the same message.
    const options = { ...message, allowedMentions: pinging(pingId), nonce: id, enforceNonce: true };
    const { body, files } = await MessagePayload.create(user, options).resolveBody().resolveFiles();
    const postIn = (channel: string) =>
      asBot.post(Routes.channelMessages(channel), { body, files: files ?? [] });
    const posted =
      !isPrivate &&
      (await postIn(channelId).catch((err) => {
        if (!(err instanceof DiscordAPIError)) throw err;
      }));
    if (posted) return;
    const dm = await asBot.post(Routes.userChannels(), { body: { recipient_id: user.id } });
    await postIn((dm as RESTPostAPICurrentUserCreateDMChannelResult).id);
  }
}

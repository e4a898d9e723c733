import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayIntentBits,
  type Interaction,
  OAuth2Scopes,
  Options,
  PermissionFlagsBits,
  Routes,
  ShardClientUtil,
  Status,
} from "discord.js";
import { PIN_BUTTON } from "../../service/exchange.ts";
import { StartupError } from "../../service/settings.ts";
import { forgetServer, type Platform, type Services } from "../platform.ts";
import { commandDefinitions, suggestions } from "./definitions.ts";
import { pinging } from "./message.ts";
import { pin } from "./pin.ts";
import { buttonRequest, postRequest, slashRequest } from "./requests.ts";
import { DiscordResponder } from "./responder.ts";
import { serverScopePrefix } from "./scope.ts";
import { makeRequest } from "./transport.ts";

const {
  ViewChannel,
  SendMessages,
  SendMessagesInThreads,
  AttachFiles,
  ReadMessageHistory,
  PinMessages,
} = PermissionFlagsBits;
const PERMISSIONS = [
  ViewChannel,
  SendMessages,
  SendMessagesInThreads,
  AttachFiles,
  ReadMessageHistory,
  PinMessages,
];

function createClient({ settings }: Services): Client {
  const { DISCORD_API_URL, DISCORD_SHARDS, DISCORD_SHARD_COUNT } = settings;
  const isSelf = (entry: { id: string; client: Client }) => entry.id === entry.client.user?.id;
  return new Client({
    // Not privileged, and needed only to hear that a server has removed the bot.
    intents: [GatewayIntentBits.Guilds],
    ...(DISCORD_SHARD_COUNT
      ? { shardCount: DISCORD_SHARD_COUNT, shards: DISCORD_SHARDS }
      : { shards: "auto" }),
    allowedMentions: pinging(),
    // Every interaction brings what its answer needs, so people and messages are never kept.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      UserManager: { maxSize: 0, keepOverLimit: isSelf },
      GuildMemberManager: { maxSize: 0, keepOverLimit: isSelf },
    }),
    rest: {
      ...(DISCORD_API_URL && { api: DISCORD_API_URL }),
      // Each interaction leaves a rate-limit queue behind, which by default stays for an hour.
      handlerSweepInterval: 10_000,
      makeRequest,
    },
  });
}

async function route(interaction: Interaction, { coach, log, settings }: Services): Promise<void> {
  if (interaction.isAutocomplete()) {
    const { name, value } = interaction.options.getFocused(true);
    return interaction.respond(suggestions(interaction.commandName, name, value));
  }
  if (interaction.isButton()) {
    if (interaction.customId === PIN_BUTTON.value) return pin(interaction, log);
    return coach.handle(buttonRequest(interaction), new DiscordResponder(interaction, log));
  }
  if (interaction.isChatInputCommand()) {
    return coach.handle(
      slashRequest(interaction, settings.DISCORD_API_URL),
      new DiscordResponder(interaction, log),
    );
  }
  if (interaction.isMessageContextMenuCommand()) {
    return coach.handle(
      postRequest(interaction, settings.DISCORD_API_URL),
      new DiscordResponder(interaction, log),
    );
  }
}

/** Servers on this process's shards that removed the bot while it was offline. */
async function forgetDepartedServers(client: Client<true>, services: Services): Promise<void> {
  const prefix = serverScopePrefix(client.application.id);
  for (const { scope } of await services.store.scopes(prefix)) {
    const guildId = scope.slice(prefix.length);
    const shard = ShardClientUtil.shardIdForGuildId(guildId, client.options.shardCount ?? 1);
    if (client.ws.shards.has(shard) && !client.guilds.cache.has(guildId))
      await forgetServer(services, scope);
  }
}

export function discordPlatform(token: string, services: Services): Platform {
  const { coach, log } = services;
  const client = createClient(services);
  client.on(Events.InteractionCreate, (interaction) => coach.track(route(interaction, services)));
  client.on(Events.GuildDelete, ({ id, client }) =>
    forgetServer(services, serverScopePrefix(client.application.id) + id),
  );
  client.on(Events.Error, (err) => log.error({ err }, "Discord client error"));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, "Discord gateway error"));
  client.on(Events.ShardReconnecting, (shard) => log.warn({ shard }, "Reconnecting to Discord"));

  return {
    name: "discord",
    failed: new Promise((resolve) => {
      client.once(Events.ShardDisconnect, ({ code }, shard) =>
        resolve(new Error(`Discord closed shard ${shard} for good, with code ${code}`)),
      );
    }),
    async start() {
      const ready = new Promise<Client<true>>((resolve) =>
        client.once(Events.ClientReady, resolve),
      );
      await client.login(token).catch((cause) => {
        const isWrongToken =
          cause.code === DiscordjsErrorCodes.TokenInvalid ||
          /authentication failed/i.test(cause.message);
        throw new StartupError(
          isWrongToken
            ? "Discord rejected DISCORD_TOKEN. Copy a new one from the Bot page of your application."
            : `Could not connect to Discord: ${cause.message}`,
        );
      });
      const connected = await ready;
      // One process registers for all. A failure leaves the last registration working.
      if (client.ws.shards.has(0)) {
        await client.rest
          .put(Routes.applicationCommands(connected.application.id), { body: commandDefinitions() })
          .catch((err) => log.error({ err }, "Could not register the Discord commands"));
      }
      await forgetDepartedServers(connected, services).catch((err) =>
        log.warn({ err }, "Could not look for departed servers"),
      );
      const invite = client.generateInvite({
        scopes: [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands],
        permissions: PERMISSIONS,
      });
      log.info(
        { invite },
        "Discord is connected. Open the invite link to add Hopcoach to a server",
      );
    },
    isReady: () =>
      client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready),
    stop: () => client.removeAllListeners(Events.ShardReconnecting).destroy(),
  };
}

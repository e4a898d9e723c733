/** Where bot tokens come from: one setting, or each workspace's own OAuth install. */
import type { AuthorizeResult, Logger } from "@slack/bolt";
import { InstallProvider } from "@slack/oauth";
import { WebClient, type WebClientOptions } from "@slack/web-api";
import { Router } from "express";
import { LRUCache } from "lru-cache";
import { deriveKey, seal, unseal } from "../../service/secret.ts";
import { StartupError } from "../../service/settings.ts";
import { StoreUnavailable } from "../../store/database.ts";
import type { Services } from "../platform.ts";
import { patiently, slackError } from "./errors.ts";
import { BOT_SCOPES, SLACK_ROUTES } from "./manifest.ts";

export const scopeOf = (teamId: string) => `slack:${teamId}`;

export interface Workspaces {
  start(): Promise<void>;
  authorize(teamId: string): Promise<AuthorizeResult>;
  /** Drops a token that Slack has revoked. */
  revoke(teamId: string): Promise<void>;
  readonly routes?: Router;
}

export function startupError(setting: string, cause: unknown): StartupError {
  const refusal = slackError(cause);
  return new StartupError(
    refusal
      ? `Slack rejected ${setting} (${refusal}). Copy it again from your app's settings.`
      : `Could not connect to Slack: ${cause instanceof Error ? cause.message : cause}`,
  );
}

export function oneWorkspace(botToken: string, clientOptions: WebClientOptions): Workspaces {
  let bot: Promise<AuthorizeResult> | undefined;
  const identify = async () => {
    const { bot_id, user_id } = await patiently(() =>
      new WebClient(botToken, clientOptions).auth.test(),
    );
    return { botToken, botId: bot_id, botUserId: user_id };
  };
  const authorize = () => {
    bot ??= identify();
    return bot;
  };
  return {
    authorize,
    start: () =>
      authorize().then(
        () => {},
        (cause) => Promise.reject(startupError("SLACK_BOT_TOKEN", cause)),
      ),
    revoke: async () => {},
  };
}

export interface OAuthSettings {
  readonly clientId: string;
  readonly clientSecret: string;
  readonly publicUrl: string;
  readonly secret: string;
}

const REMEMBERED_WORKSPACES = 10_000;

export function manyWorkspaces(
  oauth: OAuthSettings,
  clientOptions: WebClientOptions & { logger: Logger },
  { store, log }: Services,
): Workspaces {
  const key = deriveKey(oauth.secret, "slack tokens");
  // Read only while the database is down, so that a reinstall or an uninstall applies at once.
  const lastKnown = new LRUCache<string, AuthorizeResult>({ max: REMEMBERED_WORKSPACES });

  async function authorize(teamId: string): Promise<AuthorizeResult> {
    const scope = scopeOf(teamId);
    try {
      const sealed = await store.installation(scope);
      if (!sealed) throw new Error(`Hopcoach is not installed in ${scope}`);
      const bot: AuthorizeResult = JSON.parse(unseal(key, scope, sealed));
      lastKnown.set(teamId, bot);
      return bot;
    } catch (err) {
      if (!(err instanceof StoreUnavailable)) throw err;
      log.warn({ err }, "Could not read a Slack installation");
      // Even with no token, a command can be answered through its response_url.
      return lastKnown.get(teamId) ?? {};
    }
  }

  const installer = new InstallProvider({
    clientId: oauth.clientId,
    clientSecret: oauth.clientSecret,
    stateSecret: deriveKey(oauth.secret, "slack oauth state").toString("hex"),
    directInstall: true,
    clientOptions,
    logger: clientOptions.logger,
    installationStore: {
      // Only the bot's token is kept: nothing about the person who installed it.
      async storeInstallation({ team, bot }) {
        if (!team || !bot) throw new Error("Only single-workspace bot installs are supported");
        const scope = scopeOf(team.id);
        const kept: AuthorizeResult = { botToken: bot.token, botId: bot.id, botUserId: bot.userId };
        await store.saveInstallation(scope, seal(key, scope, JSON.stringify(kept)));
      },
      fetchInstallation: () =>
        Promise.reject(new Error("Installations are read through authorize")),
    },
  });
  const urlOptions = { scopes: BOT_SCOPES, redirectUri: oauth.publicUrl + SLACK_ROUTES.redirect };

  return {
    authorize,
    start: async () =>
      log.info(
        { install: oauth.publicUrl + SLACK_ROUTES.install },
        "Workspaces can install Hopcoach",
      ),
    async revoke(teamId) {
      lastKnown.delete(teamId);
      await store.forgetInstallation(scopeOf(teamId));
    },
    routes: Router()
      .get(SLACK_ROUTES.install, (request, response) =>
        installer.handleInstallPath(request, response, {}, urlOptions),
      )
      .get(SLACK_ROUTES.redirect, (request, response) =>
        installer.handleCallback(request, response, {}, urlOptions),
      ),
  };
}

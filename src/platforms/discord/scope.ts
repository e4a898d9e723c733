/** Whose saved data applies. Scopes name the application, so two bots can share a database. */
import {
  ApplicationIntegrationType,
  type BaseInteraction,
  InteractionContextType,
} from "discord.js";

export const serverScopePrefix = (applicationId: string) => `discord:${applicationId}:server:`;

/** False for a user-installed app in a server that has not added it. */
export const isInstalledInServer = (interaction: BaseInteraction) =>
  interaction.authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] ===
  interaction.guildId;

/** None where the app is only a guest: it would never hear that it should delete the data. */
export function scopeOf(interaction: BaseInteraction): string | undefined {
  const { applicationId, guildId, context, user } = interaction;
  if (guildId)
    return isInstalledInServer(interaction)
      ? serverScopePrefix(applicationId) + guildId
      : undefined;
  return context === InteractionContextType.PrivateChannel
    ? undefined
    : `discord:${applicationId}:dm:${user.id}`;
}

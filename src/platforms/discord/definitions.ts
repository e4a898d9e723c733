/** The commands as Discord registers them. */

import {
  type APIApplicationCommandOption,
  type APIApplicationCommandOptionChoice,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  type RESTPutAPIApplicationCommandsJSONBody,
} from "discord.js";
import { chatOptions } from "../../calls/line.ts";
import { POST_MENU_LABEL } from "../../calls/post.ts";
import { visibleOptions } from "../../commands/help.ts";
import { COMMANDS, commandNamed } from "../../commands/index.ts";
import { type Option, spellingsOf } from "../../commands/kit/option.ts";
import { bareName } from "../../inputs/spelling.ts";

const MAX_CHOICES = 25;

const IN_SERVERS = {
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
};
const EVERYWHERE = {
  integration_types: [...IN_SERVERS.integration_types, ApplicationIntegrationType.UserInstall],
  contexts: [...IN_SERVERS.contexts, InteractionContextType.PrivateChannel],
};

function definitionOf([name, { description, field }]: [
  string,
  Option,
]): APIApplicationCommandOption {
  const named = { name, description };
  switch (field.kind) {
    case "number": {
      const bounded = { ...named, min_value: field.min, max_value: field.max };
      return field.whole
        ? { ...bounded, type: OptionType.Integer }
        : { ...bounded, type: OptionType.Number };
    }
    case "choice":
      return field.open
        ? { ...named, type: OptionType.String, autocomplete: true }
        : {
            ...named,
            type: OptionType.String,
            choices: field.choices.map(({ id, name }) => ({ name, value: id })),
          };
    case "flag":
      return { ...named, type: OptionType.Boolean };
    case "file":
      return { ...named, type: OptionType.Attachment };
    case "user":
      return { ...named, type: OptionType.User };
    default:
      return { ...named, type: OptionType.String };
  }
}

export function commandDefinitions(forUsersToo: boolean): RESTPutAPIApplicationCommandsJSONBody {
  const placement = forUsersToo ? EVERYWHERE : IN_SERVERS;
  const slashCommands = COMMANDS.map((command) => ({
    ...placement,
    type: ApplicationCommandType.ChatInput as const,
    name: command.name,
    description: command.summary,
    options: visibleOptions({ options: chatOptions(command) }).map(definitionOf),
  }));
  return [
    ...slashCommands,
    { ...placement, type: ApplicationCommandType.Message, name: POST_MENU_LABEL },
  ];
}

/** What the typed text would select, then every choice with a spelling that contains it. */
export function suggestions(
  commandName: string,
  optionName: string,
  typed: string,
): APIApplicationCommandOptionChoice[] {
  const option = commandNamed(commandName)?.options[optionName];
  if (option?.field.kind !== "choice") return [];
  const { choices } = option.field;
  const selected = option.schema.safeParse(typed).data;
  const matching = new Set([
    ...choices.filter(({ id }) => id === selected),
    ...choices.filter((choice) =>
      spellingsOf(choice).some((text) => bareName(text).includes(bareName(typed))),
    ),
  ]);
  return [...matching].slice(0, MAX_CHOICES).map(({ id, name }) => ({ name, value: id }));
}

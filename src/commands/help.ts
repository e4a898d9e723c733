import { z } from "zod";
import { DEFAULT_CAP_FPS } from "../core/cs2/rules.ts";
import { GAMES, type GameId } from "../core/games.ts";
import type { FollowUp, Reply } from "../reply/reply.ts";
import { type Command, defineCommand, savedDataOf } from "./command.ts";
import { choice, notBoth, visibleFields } from "./fields.ts";
import { followUp, MEASURE_MY_SCROLL } from "./follow-up.ts";
import { GAME_CHOICES, GAME_INFO } from "./options.ts";

/** A longer example, such as a list of gaps, would bury the list of commands. */
const MAX_SAMPLE_CHARACTERS = 30;

export const exampleLine = (name: string, example = "") => `/${name} ${example}`.trim();

type Help =
  | { readonly game: GameId }
  | { readonly commands: string[] }
  | { readonly command: string; readonly options: string[] };

/** Help, and the server's settings. It is built from the commands that it describes. */
export function helpFor(commands: readonly Command[]) {
  const named = (name: string | undefined) => commands.find((command) => command.name === name);
  const schema = z
    .strictObject({
      command: choice(
        commands.map(({ name }) => ({ id: name, name })),
        { description: "A command to see the options of", example: "fpscap" },
      ),
      game: choice(GAME_CHOICES, {
        ...GAME_INFO,
        description: "Make this the server's default game (managers only)",
        needsName: true,
      }),
    })
    .partial()
    .check(notBoth("command", "game", "Give `command` or `game`, not both."));

  return defineCommand({
    name: "hopcoach",
    summary: "Help and examples. Server managers also set the default game here",
    schema,
    examples: ["command:fpscap"],
    usesSavedData: true,
    privateByDefault: true,
    async analyse({ game, command: name }, context): Promise<Help> {
      if (game) {
        await savedDataOf(context).setDefaultGame(game);
        return { game };
      }
      const command = named(name);
      return command
        ? { command: command.name, options: visibleFields(command.schema).map(({ name }) => name) }
        : { commands: commands.map(({ name }) => name) };
    },
    word(help): Reply {
      if ("game" in help) {
        return {
          verdict: `The default game here is now ${GAMES[help.game].name}.`,
          paragraphs: ["It applies when a player names no game and has no saved check."],
        };
      }
      const command = "command" in help && named(help.command);
      return command ? describe(command) : overview(commands);
    },
    followUps: (help): FollowUp[] =>
      "commands" in help
        ? [
            followUp("Quick start", "explain"),
            MEASURE_MY_SCROLL,
            followUp(`Is ${DEFAULT_CAP_FPS} fps good?`, "fpscap", { fps: DEFAULT_CAP_FPS }),
          ]
        : [],
  });
}

function overview(commands: readonly Command[]): Reply {
  const sample = ({ name, examples, usesSavedData }: Command) =>
    exampleLine(
      name,
      usesSavedData ? "" : examples.find(({ length }) => length <= MAX_SAMPLE_CHARACTERS),
    );
  return {
    verdict: "Hopcoach answers bunnyhop questions with your own numbers.",
    paragraphs: [
      commands.map((command) => `\`${sample(command)}\` ${command.summary}`).join("\n"),
      "Every command also works with no arguments. In chat, add `private` to keep an answer to yourself, or `player` to answer someone else. `/hopcoach command:fpscap` lists a command's options.",
    ],
  };
}

const describe = ({ name, summary, schema, examples }: Command): Reply => ({
  verdict: `\`/${name}\`: ${summary}.`,
  paragraphs: [
    visibleFields(schema)
      .map((field) => `\`${field.name}\` ${field.description}. Takes ${field.accepts}.`)
      .join("\n"),
    examples.map((example) => `\`${exampleLine(name, example)}\``).join("\n"),
  ],
});

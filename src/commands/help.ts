import { DEFAULT_CAP_FPS } from "../core/cs2/rules.ts";
import { GAMES } from "../core/games.ts";
import { Refusal } from "../inputs/refusal.ts";
import { type Command, defineCommand } from "./kit/command.ts";
import { choiceOption } from "./kit/option.ts";
import { game } from "./kit/options.ts";
import { followUp, type Reply } from "./kit/reply.ts";
import { memoryOf } from "./myscroll/memory.ts";

/** A longer example, such as a list of gaps, would bury the list of commands. */
const MAX_SAMPLE_CHARACTERS = 30;

export const visibleOptions = ({ options }: Pick<Command, "options">) =>
  Object.entries(options).filter(([, { field }]) => field.kind !== "internal");

export const exampleLine = (name: string, example = "") => `/${name} ${example}`.trim();

/** Help, and the server's settings. It is built from the commands that it describes. */
export function helpFor(commands: readonly Command[]) {
  return defineCommand({
    name: "hopcoach",
    summary: "Help and examples. Server managers also set the default game here",
    options: {
      command: choiceOption({
        description: "A command to see the options of",
        example: "fpscap",
        choices: commands.map(({ name }) => ({ id: name, name })),
      }),
      // A stray word must not change a whole server's setting, so it claims none.
      game: {
        ...game,
        description: "Make this the server's default game (managers only)",
        claims: undefined,
      },
    },
    examples: ["command:fpscap"],
    usesMemory: true,
    privateByDefault: true,
    async answer(input, context) {
      if (input.game && input.command) throw new Refusal("Give `command` or `game`, not both.");
      if (input.game) {
        await memoryOf(context).setDefaultGame(input.game);
        return {
          verdict: `The default game here is now ${GAMES[input.game].name}.`,
          paragraphs: ["It applies when a player names no game and has no saved check."],
          result: { game: input.game },
        };
      }
      const command = commands.find(({ name }) => name === input.command);
      return command ? describe(command) : overview(commands);
    },
  });
}

function overview(commands: readonly Command[]): Reply {
  const sample = ({ name, examples, usesMemory }: Command) =>
    exampleLine(
      name,
      usesMemory ? "" : examples.find(({ length }) => length <= MAX_SAMPLE_CHARACTERS),
    );
  return {
    verdict: "Hopcoach answers bunnyhop questions with your own numbers.",
    paragraphs: [
      commands.map((command) => `\`${sample(command)}\` ${command.summary}`).join("\n"),
      "Every command also works with no arguments. In chat, add `private` to keep an answer to yourself, or `player` to answer someone else. `/hopcoach command:fpscap` lists a command's options.",
    ],
    result: { commands: commands.map(({ name }) => name) },
    followUps: [
      followUp("Quick start", "explain"),
      followUp("Measure my scroll", "scrollcheck"),
      followUp(`Is ${DEFAULT_CAP_FPS} fps good?`, "fpscap", { fps: DEFAULT_CAP_FPS }),
    ],
  };
}

function describe(command: Command): Reply {
  const options = visibleOptions(command);
  return {
    verdict: `\`/${command.name}\`: ${command.summary}.`,
    paragraphs: [
      options
        .map(([name, { description, accepts }]) => `\`${name}\` ${description}. Takes ${accepts}.`)
        .join("\n"),
      command.examples.map((example) => `\`${exampleLine(command.name, example)}\``).join("\n"),
    ],
    result: { options: options.map(([name]) => name) },
  };
}

import type { Game, GameId } from "../../core/games.ts";
import type { Option } from "./option.ts";
import type { Reply } from "./reply.ts";

export type Options = Readonly<Record<string, Option>>;

/** Every option is optional, so that each command answers with no arguments. */
export type InputOf<Declared extends Options> = {
  readonly [Name in keyof Declared]?: Declared[Name] extends Option<infer Value> ? Value : never;
};

/** Any command's validated input. */
export type Input = InputOf<Options>;

/** A scroll check that a player chose to keep. */
export interface SavedCheck {
  readonly savedAt: Date;
  readonly sketch: string;
  readonly gaps: number;
  readonly fps: number | undefined;
  readonly game: GameId;
}

/** For one player in one server: a check a day for over five years. */
export const MAX_SAVED_CHECKS = 2000;

/** `repeated` if the same message was saved before. */
export type SaveOutcome = "saved" | "repeated" | "full";

/** What one server remembers, seen by one player. */
export interface Memory {
  /** Oldest first. */
  checks(): Promise<SavedCheck[]>;
  save(check: Omit<SavedCheck, "savedAt">): Promise<SaveOutcome>;
  /** How many checks were deleted. */
  forget(): Promise<number>;
  /** Refuses anyone who does not manage the server. */
  setDefaultGame(game: GameId): Promise<void>;
}

export interface Context {
  /** The page that measures a scroll: a link where one is served, or else the page itself. */
  readonly recorder: { readonly url: string } | { readonly html: string };
  /** Undefined where nothing can be kept, such as in the terminal. */
  readonly memory?: Memory | undefined;
  /** Whether the answer is for a player other than the one who asked. */
  readonly forSomeoneElse?: boolean;
}

export interface Command<Declared extends Options = Options> {
  readonly name: string;
  /** At most 100 characters, for Discord. */
  readonly summary: string;
  /** A value without a name fills the first. */
  readonly options: Declared;
  /** Arguments that work as written. Help shows them, and the tests run them on every platform. */
  readonly examples: readonly string[];
  /** The answer depends on what is stored, so it is never cached. */
  readonly usesMemory?: boolean;
  readonly privateByDefault?: boolean;
  /** Reached only through a button, by the player whom the message belongs to. */
  readonly ownersButton?: boolean;
  /**
   * The parts of a saved check that may fill in what was not typed. A command that has this also
   * takes its game from the saved check or the server.
   */
  takesSaved?(typed: InputOf<Declared>, forSomeoneElse: boolean): readonly ("hand" | "fps")[];
  /** Options that mean nothing in `game`. They are refused by name. */
  unusedIn?(game: Game): readonly string[];
  answer(input: InputOf<Declared>, context: Context): Reply | Promise<Reply>;
}

/** Infers the input's type from the options. */
export function defineCommand<const Declared extends Options>(command: Command<Declared>) {
  return command;
}

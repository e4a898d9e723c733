/** What a platform hands the coach, and what it gets back. */
import type { Call, Reply } from "../commands/kit/reply.ts";
import { Refusal } from "../inputs/refusal.ts";

export interface Asker {
  readonly id: string;
  /** The server, workspace or DM whose saved data applies. Undefined where none can be kept. */
  readonly scope: string | undefined;
  /** In Discord, where a server can have the commands without the bot. */
  readonly isBotInServer?: boolean;
  canManageServer(): Promise<boolean>;
}

/** The message that a pressed button is on. */
export interface Click {
  readonly messageId: string;
  /** The player whom it addressed, or else whoever asked. */
  readonly ownerId: string | undefined;
  /** Private or pinned: a click on it must add nothing to the channel. */
  readonly isQuiet: boolean;
}

export interface Request {
  readonly platform: "discord" | "slack" | "web" | "terminal";
  /** May throw a Refusal. */
  read(): Call;
  /** Undefined outside chat. */
  readonly asker?: Asker;
  readonly click?: Click;
  /** Fetches the attached file's text. */
  readonly file?: (() => Promise<string>) | undefined;
  /** Aborted if the asker leaves, as a page's visitor can. */
  readonly left?: AbortSignal;
  readonly skipsChart?: boolean;
}

export interface Audience {
  readonly isPrivate: boolean;
  /** The one person to address and ping. */
  readonly playerId: string | undefined;
}

export interface Button {
  readonly label: string;
  readonly value: string;
}

export interface Answer {
  readonly command: string;
  /** As validated, without any file's text. */
  readonly input: Readonly<Record<string, unknown>>;
  readonly reply: Reply;
  readonly png: Buffer | undefined;
  readonly buttons: readonly Button[];
}

export type Outcome = "answered" | "refused" | "limited" | "failed" | "undelivered" | "abandoned";

/** A refusal that is about the load, not the question. */
export class Limited extends Refusal {}

/** One request's way back. Exactly one of `send` and `refuse` succeeds. */
export interface Responder {
  /** Called before any work is done, unless the request is refused outright. */
  acknowledge?(audience: Audience): Promise<void>;
  send(answer: Answer, audience: Audience): Promise<void>;
  /** Only the asker sees it. */
  refuse(message: string, outcome: Outcome): Promise<void>;
}

export interface Handled {
  readonly platform: Request["platform"];
  readonly command: string;
  readonly outcome: Outcome;
  readonly elapsedMs: number;
}

/** The value of the button that pins its own message. It is the platform's to handle. */
export const PIN_BUTTON: Button = { label: "Pin", value: "pin" };

/** What a platform hands the pipeline, and what it gets back. */

import type { Input } from "../commands/command.ts";
import { Refusal } from "../reply/refusal.ts";
import type { Call, FollowUp, Reply } from "../reply/reply.ts";

interface Asker {
  readonly id: string;
  /** The server, workspace or DM whose saved data applies. Undefined where none can be kept. */
  readonly scope: string | undefined;
  /** Nobody else is in that scope. */
  readonly isAlone?: boolean;
  /** In Discord, where a server can have the commands without the bot. */
  readonly isBotInServer?: boolean;
  canManageServer(): Promise<boolean>;
}

/** The message that a pressed button is on. */
interface Click {
  readonly messageId: string;
  /** The player whom it addressed, or else whoever asked. */
  readonly ownerId: string | undefined;
  /** Private or pinned: a click on it must add nothing to the conversation. */
  readonly isQuiet: boolean;
  readonly isInDm: boolean;
  /** The platform makes every answer to this person private. */
  readonly isMuted?: boolean;
}

export type AttachedFile = () => Promise<Uint8Array>;

export interface Request {
  readonly platform: "discord" | "slack" | "web" | "terminal";
  /** May throw a Refusal. */
  read(): Call;
  /** Undefined outside chat. */
  readonly asker?: Asker;
  readonly click?: Click;
  /** The words are from a message that was picked or forwarded. Its author is given if another person. */
  readonly post?: { readonly authorId?: string | undefined } | undefined;
  /** Each fetches one attached file. */
  readonly files?: readonly AttachedFile[] | undefined;
  /** A screenshot or a clip came with the message, and is not among the files. */
  readonly hasPicture?: boolean;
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

/** What a command made of a question. */
export interface Worked {
  readonly result: object;
  readonly reply: Reply;
  readonly followUps: readonly FollowUp[];
}

export interface Answer extends Omit<Worked, "followUps"> {
  readonly buttons: readonly Button[];
  /** For the asker alone, beside a public answer. */
  readonly aside?: string | undefined;
  readonly command: string;
  /** As validated, with defaults filled in. */
  readonly input: Input;
  readonly png: Buffer | undefined;
}

export type RequestOutcome =
  "answered" | "refused" | "limited" | "failed" | "undelivered" | "abandoned";

/** A refusal that is about the load, not the question. */
export class Limited extends Refusal {}

export const RESTARTING = "I am restarting. Please ask again in a moment.";

/** One request's way back. Exactly one of `send` and `refuse` succeeds. */
export interface Responder {
  /** Called before any work is done, unless the request is refused outright. */
  acknowledge?(audience: Audience): Promise<void>;
  send(answer: Answer, audience: Audience): Promise<void>;
  /** Follows `send`, for the asker alone. */
  sendAside?(text: string): Promise<void>;
  /** Only the asker sees it. */
  refuse(message: string, outcome: RequestOutcome): Promise<void>;
}

export interface Handled {
  readonly platform: Request["platform"];
  readonly command: string;
  readonly outcome: RequestOutcome;
  readonly elapsedMs: number;
}

/** The value of the button that pins its own message. It is the platform's to handle. */
export const PIN_BUTTON: Button = { label: "Pin", value: "pin" };

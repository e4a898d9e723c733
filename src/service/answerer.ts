/** From an admitted question to a finished answer: defaults, the file, the reply and its chart. */

import PQueue from "p-queue";
import { encodeButton } from "../calls/button.ts";
import { applyDefaults, type Remembered } from "../calls/defaults.ts";
import { fpscap } from "../commands/fpscap/command.ts";
import type { Context, Input } from "../commands/kit/command.ts";
import type { Reply } from "../commands/kit/reply.ts";
import { present } from "../commands/kit/words.ts";
import { scrollcheck } from "../commands/scrollcheck/command.ts";
import { DEFAULT_GAME } from "../core/games.ts";
import { looksLikeConfig } from "../inputs/config/read.ts";
import { Refusal } from "../inputs/refusal.ts";
import type { Player, Store } from "../store/store.ts";
import { type Question, refuseUnused } from "./admission.ts";
import type { Answer, Request } from "./exchange.ts";
import type { Log } from "./log.ts";
import { memoryFor, recall } from "./memory.ts";
import type { Claim, Workshop } from "./workshop.ts";

/** Bounds the file contents held in memory. Each platform has its own, in case its host hangs. */
const CONCURRENT_FILES = 8;

const claimOf = ({ platform, left }: Request): Claim => ({ isVisitor: platform === "web", left });

export interface AnswererParts {
  readonly workshop: Workshop;
  readonly store: Store | undefined;
  readonly log: Log;
  readonly recorderFor: (platform: Request["platform"]) => Context["recorder"];
}

export class Answerer {
  private readonly fileQueues: Partial<Record<Request["platform"], PQueue>> = {};

  constructor(private readonly parts: AnswererParts) {}

  async answer(question: Question, request: Request): Promise<Answer> {
    const { file, platform } = request;
    if (!file) return this.answerOrRedirect(question, request);
    this.fileQueues[platform] ??= new PQueue({ concurrency: CONCURRENT_FILES });
    return this.fileQueues[platform].add(async () =>
      this.answerOrRedirect(
        { ...question, input: { ...question.input, file: await file() } },
        request,
      ),
    );
  }

  /** Only its contents show that a paste or an oddly named file is a config and not a scroll. */
  private answerOrRedirect(question: Question, request: Request): Promise<Answer> {
    return this.answerAsAsked(question, request).catch((error) => {
      const { scroll, file = scroll, ...input } = question.input;
      const isConfig =
        error instanceof Refusal &&
        question.command === scrollcheck &&
        typeof file === "string" &&
        looksLikeConfig(file);
      if (!isConfig) throw error;
      return this.answerAsAsked(
        { ...question, command: fpscap, input: { ...input, file } },
        request,
      );
    });
  }

  private async answerAsAsked(question: Question, request: Request): Promise<Answer> {
    const { command, input: typed, audience } = question;
    const { asker, click } = request;
    const { store, recorderFor } = this.parts;
    const player = asker?.scope
      ? { scope: asker.scope, userId: audience.playerId ?? asker.id }
      : undefined;
    const forSomeoneElse = audience.playerId !== undefined && audience.playerId !== asker?.id;

    // A button's call is whole, so that it means the same to whoever presses it.
    const remembered = command.takesSaved && !click ? await this.recall(player) : {};

    const { input, notice } = applyDefaults(command, typed, remembered ?? {}, forSomeoneElse);
    refuseUnused(command, typed, input.game ?? DEFAULT_GAME.id);

    const memory = store && player && memoryFor(store, player, request);
    const computed = await this.compute(question, input, request, {
      recorder: recorderFor(request.platform),
      memory,
      forSomeoneElse,
    });
    const png = request.skipsChart ? undefined : await this.draw(computed, request);
    const notes = present(
      notice,
      !remembered &&
        "Saved data could not be used just now, so this ignores saved scrolls and server defaults.",
      computed.chart && !png && !request.skipsChart && "The chart could not be drawn this time.",
    );
    const buttons = (computed.followUps ?? []).flatMap(({ label, call }) => {
      const value = encodeButton(call);
      return value ? [{ label, value }] : [];
    });
    const reply = { ...computed, paragraphs: [...computed.paragraphs, ...notes] };
    const { file: _, ...shownInput } = input;
    return { command: command.name, input: shownInput, reply, png, buttons };
  }

  private async compute(
    { command }: Question,
    input: Input,
    request: Request,
    context: Context,
  ): Promise<Reply> {
    const { workshop } = this.parts;
    // These wait on the database, not the CPU.
    if (command.usesMemory) return command.answer(input, context);
    const subject =
      "file" in input
        ? undefined
        : [command.name, input, request.platform, context.memory !== undefined];
    return workshop.reply(subject, () => command.answer(input, context), claimOf(request));
  }

  /** Undefined if the database is down. */
  private async recall(player: Player | undefined): Promise<Remembered | undefined> {
    const { store, log } = this.parts;
    if (!store || !player) return {};
    return recall(store, player).catch(
      (err) => void log.warn({ err }, "Answering without saved data"),
    );
  }

  private async draw({ chart }: Reply, request: Request): Promise<Buffer | undefined> {
    const { workshop, log } = this.parts;
    if (!chart) return undefined;
    return workshop.png(chart, claimOf(request)).catch((err) => {
      request.left?.throwIfAborted();
      log.error({ err }, "A chart failed");
      return undefined;
    });
  }
}

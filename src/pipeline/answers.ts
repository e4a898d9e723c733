/** From a valid question to a finished answer: its contents, defaults, result, words and chart. */

import type { Command, Context, Input } from "../commands/command.ts";
import type { GameId } from "../core/games.ts";
import { DEFAULT_GAME, gameOf } from "../core/games.ts";
import { classify } from "../inputs/classify.ts";
import { encodeButton } from "../parsing/button.ts";
import type { Chart } from "../reply/chart.ts";
import { present } from "../reply/words.ts";
import type { Log } from "../runtime/log.ts";
import type { Saver, Store } from "../store/store.ts";
import { Files } from "./files.ts";
import { describeInferred, fittedToGame, type Question, refuseUnused } from "./question.ts";
import { forReader, pasteIn } from "./readers.ts";
import type { Answer, Request, Worked } from "./request.ts";
import { applyDefaults, type Remembered, recall, savedDataFor } from "./saved-data.ts";
import type { Claim, WorkQueue } from "./work-queue.ts";

const claimOf = ({ platform, left }: Request): Claim => ({ isVisitor: platform === "web", left });

export interface AnswerBuilderParts {
  readonly work: WorkQueue;
  readonly store: Store | undefined;
  readonly log: Log;
  readonly recorderFor: (platform: Request["platform"]) => Context["recorder"];
}

export class AnswerBuilder {
  private readonly files = new Files();

  constructor(private readonly parts: AnswerBuilderParts) {}

  async answer(asked: Question, request: Request): Promise<Answer> {
    const { asker, click, platform } = request;
    const { store, work, recorderFor } = this.parts;
    const contents = await this.contentsOf(asked, request);
    const { command, input: typed, audience } = contents ? forReader(asked, contents) : asked;
    const player = asker?.scope
      ? { scope: asker.scope, userId: audience.playerId ?? asker.id }
      : undefined;
    const forSomeoneElse = audience.playerId !== undefined && audience.playerId !== asker?.id;

    // A button's call is whole, so that it means the same to whoever presses it.
    const remembered = command.takesSaved && !click ? await this.recall(player) : {};
    const { input: filled, notice } = applyDefaults(
      command,
      typed,
      remembered ?? {},
      forSomeoneElse,
    );
    const { isInferred, doubt } = asked;
    if (!isInferred) refuseUnused(command, typed, filled.game ?? DEFAULT_GAME.id);
    const fitted = (input: Input) =>
      isInferred ? fittedToGame(command, input, gameOf({ game: filled.game as GameId })) : input;
    const input = fitted(filled);

    const savedData = store && player && savedDataFor(store, player, request);
    const context = { contents, recorder: recorderFor(platform), savedData, forSomeoneElse, doubt };
    const job = () => workOut(command, input, context);
    const cacheKey =
      input.file || doubt ? undefined : [command.name, input, platform, savedData !== undefined];
    // Saved data waits on the database, not the CPU.
    const worked = await (command.usesSavedData
      ? job()
      : work.reply(cacheKey, job, claimOf(request)));

    const { chart, paragraphs } = worked.reply;
    const needsChart = chart && !request.skipsChart;
    const png = needsChart ? await this.draw(chart, request) : undefined;
    const notes = present(
      notice,
      !remembered &&
        "Saved data could not be used just now, so this ignores saved scrolls and server defaults.",
      request.hasPicture && "I can't read pictures, so this leaves yours out.",
      needsChart && !png && "The chart could not be drawn this time.",
    );
    const { file: _, ...shownInput } = input;
    const takenAs = isInferred ? describeInferred(command, fitted(typed)) : undefined;
    const reply = { ...worked.reply, takenAs, paragraphs: [...paragraphs, ...notes] };
    return { ...worked, command: command.name, input: shownInput, reply, png };
  }

  private async contentsOf({ command, input }: Question, { files = [], platform }: Request) {
    if (files.length > 0) return this.files.readAll(platform, files);
    const paste = pasteIn(command, input);
    return paste === undefined ? undefined : classify(paste);
  }

  /** Undefined if the database is down. */
  private async recall(player: Saver | undefined): Promise<Remembered | undefined> {
    const { store, log } = this.parts;
    if (!store || !player) return {};
    return recall(store, player).catch(
      (err) => void log.warn({ err }, "Answering without saved data"),
    );
  }

  private draw(chart: Chart, request: Request): Promise<Buffer | undefined> {
    const { work, log } = this.parts;
    return work.png(chart, claimOf(request)).catch((err) => {
      request.left?.throwIfAborted();
      log.error({ err }, "A chart failed");
      return undefined;
    });
  }
}

async function workOut(command: Command, input: Input, context: Context): Promise<Worked> {
  const result = await command.analyse(input, context);
  const buttons = (command.followUps?.(result, input) ?? []).flatMap(({ label, call }) => {
    const value = encodeButton(call);
    return value ? [{ label, value }] : [];
  });
  return { result, reply: command.word(result, context.recorder), buttons };
}

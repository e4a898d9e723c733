/** The one path that every request takes: limit, validate, acknowledge, answer, send. */
import { Refusal } from "../inputs/refusal.ts";
import { StoreUnavailable } from "../store/database.ts";
import { admit } from "./admission.ts";
import type { Answerer } from "./answerer.ts";
import type { Handled, Outcome, Request, Responder } from "./exchange.ts";
import type { Log } from "./log.ts";
import { rateLimiter } from "./rate-limit.ts";

export interface Limits {
  readonly perUserPerMinute: number;
  readonly inFlight: number;
}

export interface CoachParts {
  readonly answerer: Answerer;
  readonly limits: Limits;
  readonly log: Log;
  readonly onHandled?: (handled: Handled) => void;
}

/** A refusal that is about the load, not the question. */
class Limited extends Refusal {}

export class Coach {
  private readonly tasks = new Set<Promise<unknown>>();
  private readonly isWithinRate: (userKey: string) => boolean;
  private answering = 0;
  private isStopping = false;

  constructor(private readonly parts: CoachParts) {
    this.isWithinRate = rateLimiter(parts.limits.perUserPerMinute);
  }

  get inFlight(): number {
    return this.answering;
  }

  /** Never rejects: whatever happens, the asker is told, or the failure to tell them is logged. */
  handle(request: Request, responder: Responder): Promise<void> {
    return this.track(this.run(request, responder));
  }

  /** Makes `finish` wait for a platform's own work, such as a pin, and logs it if it fails. */
  async track(task: Promise<unknown>): Promise<void> {
    const settled = task.catch((err) => this.parts.log.error({ err }, "A request failed"));
    this.tasks.add(settled);
    await settled;
    this.tasks.delete(settled);
  }

  /** Turns new questions away, and resolves once those in flight are answered. */
  async finish(): Promise<void> {
    this.isStopping = true;
    while (this.tasks.size > 0) await Promise.all(this.tasks);
  }

  private async run(request: Request, responder: Responder): Promise<void> {
    const { answerer, log, onHandled } = this.parts;
    const startMs = performance.now();
    let command = "unknown";
    let outcome: Outcome = "answered";
    try {
      this.checkLimits(request);
      const question = admit(request.read(), request);
      command = question.command.name;
      this.answering++;
      try {
        await responder.acknowledge?.(question.audience);
        await responder.send(await answerer.answer(question, request), question.audience);
      } finally {
        this.answering--;
      }
    } catch (error) {
      const refusal = explain(error);
      outcome = refusal.outcome;
      if (outcome === "failed") log.error({ err: error, command }, "An answer failed");
      else if (error instanceof Refusal && error.cause)
        log.warn({ err: error.cause, command }, "A platform let a request down");
      await responder.refuse(refusal.message, outcome).catch((err) => {
        outcome = "undelivered";
        log.error({ err, command }, "A reply could not be delivered");
      });
    }
    onHandled?.({
      platform: request.platform,
      command,
      outcome,
      elapsedMs: Math.round(performance.now() - startMs),
    });
  }

  private checkLimits({ platform, asker }: Request): void {
    if (this.isStopping) throw new Limited("I am restarting. Please ask again in a moment.");
    if (asker && !this.isWithinRate(`${platform}:${asker.id}`)) {
      throw new Limited("That is a lot of questions at once. Please give it a minute.");
    }
    if (this.answering >= this.parts.limits.inFlight) {
      throw new Limited("I have a long queue right now. Please ask again in a minute.");
    }
  }
}

function explain(error: unknown): { message: string; outcome: Outcome } {
  if (error instanceof Refusal)
    return { message: error.message, outcome: error instanceof Limited ? "limited" : "refused" };
  const message =
    error instanceof StoreUnavailable
      ? "Saved data can't be reached right now. Please try again in a minute."
      : "Something went wrong on my side, and it has been logged. Please try again.";
  return { message, outcome: "failed" };
}

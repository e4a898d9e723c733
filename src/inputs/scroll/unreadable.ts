import { Refusal } from "../refusal.ts";

const WHAT_CAN_BE_READ =
  "I can read gaps or timestamps (`17 16 21`, or a CSV column), a rate (`55/s`), a tally (`9/20`), " +
  "a KZ server's perf stats, and evtest, libinput or MouseTester logs.";

/** The cause must never quote the input: a log can hold keystrokes and window titles. */
export function unreadable(cause: string): Refusal {
  return new Refusal(`${cause} ${WHAT_CAN_BE_READ}`);
}

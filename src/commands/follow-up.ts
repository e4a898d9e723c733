import type { z } from "zod";
import type { FollowUp } from "../reply/reply.ts";
import type { TopicId } from "./explain/topics.ts";
import type { DeclaredCommand } from "./index.ts";

type InputOf<Name> = z.output<Extract<DeclaredCommand, { name: Name }>["schema"]>;

/** Four decimals keep a button short and move no figure. */
const asText = (value: unknown) =>
  String(typeof value === "number" ? Number(value.toFixed(4)) : value);

/** A button. The compiler holds its command and its values to the declarations. */
export function followUp<Name extends DeclaredCommand["name"]>(
  label: string,
  command: Name,
  values?: InputOf<Name>,
): FollowUp {
  const given = Object.entries(values ?? {}).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, asText(value)]],
  );
  return { label, call: { command, args: Object.fromEntries(given) } };
}

export const why = (topic: TopicId): FollowUp => followUp("Why?", "explain", { topic });

export const MEASURE_MY_SCROLL: FollowUp = followUp("Measure my scroll", "scrollcheck");

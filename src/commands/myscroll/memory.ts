import { Refusal } from "../../inputs/refusal.ts";
import type { Context, Memory } from "../kit/command.ts";

export function memoryOf({ memory }: Context): Memory {
  if (memory) return memory;
  throw new Refusal(
    "Nothing can be saved here. That works in a Discord server or Slack workspace that has added Hopcoach, or in a DM with it.",
  );
}

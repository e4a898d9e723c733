/** What a config file shows, by line number. None of the file's own text is repeated. */

import { HIGHEST_CAP_FPS } from "../../core/cs2/caps.ts";
import type { Game } from "../../core/games.ts";
import type { Config } from "../../inputs/config/read.ts";
import { allOf, sentences } from "../../reply/words.ts";
import { capLine } from "../phrases.ts";

const MAX_LISTED_LINES = 3;

function onLines(numbers: readonly number[]): string {
  const lines = [...new Set(numbers)];
  const listed =
    lines.length > MAX_LISTED_LINES ? [...lines.slice(0, MAX_LISTED_LINES), "more"] : lines;
  return `${lines.length === 1 ? "line" : "lines"} ${allOf(listed)}`;
}

function describeCap(config: Config, game: Game, typedFps: number | undefined): string {
  const { cap, inactiveCapLines, invalidCapLines, execLines } = config;
  const aside =
    typedFps !== undefined && typedFps !== cap?.fps
      ? ", but this answer is for the cap you typed"
      : cap && cap.fps > HIGHEST_CAP_FPS
        ? ", which is as good as no cap"
        : "";
  const laterExecs = execLines.filter((line) => line >= (cap?.line ?? 0));
  return sentences(
    cap
      ? `Line ${cap.line} of your config sets ${capLine(game, cap.fps)}${aside}.`
      : "Your config sets no cap.",
    invalidCapLines.length > 0 &&
      `The \`fps_max\` on ${onLines(invalidCapLines)} has no valid number.`,
    inactiveCapLines.length > 0 &&
      `The \`fps_max\` on ${onLines(inactiveCapLines)} is inside an alias or bind, so it is not active.`,
    laterExecs.length > 0 &&
      `A file run from ${onLines(laterExecs)} may ${cap ? "change it" : "set one"}.`,
  );
}

function describeWheel({ wheel: { up, down } }: Config): string {
  const fix = "`bind mwheeldown +jump`";
  if (!up && !down) return `It has no wheel bind; unless another file does, add ${fix}.`;
  if (up?.jumps && down?.jumps)
    return `The wheel jumps both ways (${onLines([up.line, down.line])}).`;
  if (up?.jumps) return `Wheel up jumps (line ${up.line}).`;
  if (down?.jumps) return `Wheel down jumps (line ${down.line}).`;
  const lines = [up, down].flatMap((bind) => (bind ? [bind.line] : []));
  return `The wheel is not bound to jump (${onLines(lines)}): add ${fix}.`;
}

export function describeConfig(config: Config, game: Game, typedFps: number | undefined): string {
  const { desubtickAliasLine } = config;

  return sentences(
    describeCap(config, game, typedFps),
    describeWheel(config),
    desubtickAliasLine !== undefined &&
      `Line ${desubtickAliasLine} is a de-subtick alias${game.servers.runCs2kz ? ", which CS2KZ can kick for" : ", whose effect today is unknown"}: bind plain \`+jump\`.`,
  );
}

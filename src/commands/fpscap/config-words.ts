/** What a config shows, with its worst fault as the verdict. */

import { HIGHEST_CAP_FPS } from "../../core/cs2/caps.ts";
import { GAMES, type Game } from "../../core/games.ts";
import { type GameSettings, usableCapFps } from "../../inputs/config/settings.ts";
import type { Reply } from "../../reply/reply.ts";
import { allOf, anyOf, capitalised, present, sentences } from "../../reply/words.ts";
import { capLine } from "../phrases.ts";
import type { CapAdvice, GameQuestion } from "./analysis.ts";
import { onLines } from "./places.ts";
import { useOrKeep } from "./verdicts.ts";
import { deadWheel, describeDirection, describeWheel } from "./wheel-words.ts";

export const askWhichGame = ({ games }: GameQuestion): Reply => ({
  verdict: `Is this config for ${anyOf(games.map(({ game }) => GAMES[game].console.name))}?`,
  paragraphs: [
    "It has settings from each, and the best cap depends on the game. Press yours for the cap, or send the file again with `game` to have its binds checked too.",
  ],
});

export function withConfig(
  advice: Reply,
  result: CapAdvice,
  config: GameSettings,
  game: Game,
): Reply {
  const { typedFps, recommended, pc } = result;
  // With no cap to go on, a held jump is judged at the game's default, which is not theirs to keep.
  const isDefault =
    game.jumping.kind === "held" && (typedFps ?? usableCapFps(config, game)) === undefined;
  const fresh = isDefault && recommended ? useOrKeep(game, recommended, null, pc) : undefined;
  const capVerdict = fresh?.verdict ?? advice.verdict;
  const chart = advice.chart && { ...advice.chart, title: fresh?.title ?? advice.chart.title };
  const lead = leadingFinding(result, config, game);
  const findings = present(
    describeGame(config, game),
    describeCap(config, game, typedFps),
    describeWheel(config, game),
    describeDesubtick(config, game),
    describeVideo(config),
    describeServerRules(config),
  );
  const rest = findings.map((finding) => (lead ? finding.replace(lead, "").trim() : finding));
  if (!lead)
    return {
      ...advice,
      verdict: capVerdict,
      chart,
      paragraphs: [...advice.paragraphs, sentences(...rest)],
    };
  // The chart and the figures are about the cap, which is no longer the point.
  const paragraphs = [sentences(...rest), capVerdict];
  return { ...advice, verdict: lead, paragraphs, chart: undefined };
}

/** What matters more than the advice on the cap, if anything does. */
function leadingFinding(result: CapAdvice, config: GameSettings, game: Game): string | undefined {
  const { fps, recommended, pc } = result;
  const { wheel, video } = config;
  if (game.jumping.kind === "held") return undefined;
  const isCapOverruled = video?.hasVsync && (recommended ?? Infinity) > (video.hz ?? 0);
  const worst = deadWheel(config, game) ?? (isCapOverruled ? describeVideo(config) : undefined);
  if (worst) return worst;

  const undone = (["down", "up"] as const).find((way) => wheel[way].replaces);
  const jumps = wheel.up.does === "jumps" || wheel.down.does === "jumps";
  const isCapFine = fps === recommended;
  if (undone && (isCapFine || !jumps)) return describeDirection(undone, config);
  if (game.servers.runCs2kz && config.desubtickAlias) return describeDesubtick(config, game);
  const isOnlyBinds = config.isFromMenus && fps === null && !pc;
  return isOnlyBinds && jumps ? describeWheel(config, game) : undefined;
}

/** For an answer about a scroll, which the config only informs. */
export function describeBesideScroll(config: GameSettings, askedFps: number | undefined): string {
  const game = GAMES[config.game];
  return sentences(
    describeGame(config, game),
    describeCap(config, game, askedFps === usableCapFps(config, game) ? undefined : askedFps),
    deadWheel(config, game) ?? describeWheel(config, game),
  );
}

function describeGame({ looksLike }: GameSettings, game: Game): string | undefined {
  if (!looksLike) return undefined;
  const { name } = GAMES[looksLike].console;
  return name === game.console.name
    ? `Read as a ${name} config.`
    : `This looks like a ${name} config, but you asked about ${game.name}.`;
}

function describeCap(config: GameSettings, game: Game, typedFps: number | undefined): string {
  const { cap, cvar, inactiveCaps, invalidCaps, execs } = config;
  const { savedIn } = game.console;
  const aside =
    typedFps !== undefined && typedFps !== cap?.fps
      ? ", but this answer is for the cap you typed"
      : cap && cap.fps > HIGHEST_CAP_FPS
        ? ", which is as good as no cap"
        : "";
  const laterExecs = execs.filter(
    ({ line, file }) => !cap || (file === cap.place.file && line >= cap.place.line),
  );
  return sentences(
    cap
      ? `${capitalised(onLines(cap.place))}${cap.place.file ? "" : " of your config"} sets ${capLine(game, cap.fps)}${aside}.`
      : `Your config sets no cap${savedIn ? `; the menu's is in \`${savedIn.cap}\`` : ""}.`,
    invalidCaps.length > 0 && `The \`${cvar}\` on ${onLines(...invalidCaps)} has no valid number.`,
    inactiveCaps.length > 0 &&
      `The \`${cvar}\` on ${onLines(...inactiveCaps)} is inside an alias or bind, so it is not active.`,
    laterExecs.length > 0 &&
      `A file run from ${onLines(...laterExecs)} may ${cap ? "change it" : "set one"}.`,
  );
}

function describeDesubtick(
  { desubtickAlias }: GameSettings,
  { servers }: Game,
): string | undefined {
  if (!desubtickAlias) return undefined;
  const risk = servers.runCs2kz ? "which CS2KZ can kick for" : "whose effect today is unknown";
  return `${capitalised(onLines(desubtickAlias))} is a de-subtick alias, ${risk}: bind plain \`+jump\`.`;
}

function describeVideo({ video }: GameSettings): string | undefined {
  if (!video) return undefined;
  if (!video.hasVsync) return `V-Sync is off, and Reflex is ${video.hasReflex ? "on" : "off"}.`;
  return `V-Sync is on, so no cap above ${video.hz ?? "your monitor's rate"} takes effect: turn it off.`;
}

function describeServerRules({ serverRules }: GameSettings): string | undefined {
  const { cooldown, window, legacy } = serverRules;
  const changes = present(
    cooldown &&
      `${onLines(cooldown.place)} ${cooldown.value === 0 ? "turns the cooldown off" : "sets the cooldown"}`,
    window && `${onLines(window.place)} sets the bhop window`,
    legacy && `${onLines(legacy.place)} turns the legacy jump ${legacy.value ? "on" : "off"}`,
  );
  if (changes.length === 0) return undefined;
  return `${capitalised(allOf(changes))}, but only on your own server.`;
}

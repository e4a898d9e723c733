import { range } from "../../core/arithmetic.ts";
import type { Engine } from "../../core/movement/engine.ts";
import { type Strafe, strafeFrame } from "../../core/movement/experiments/air-strafe.ts";
import { type Chart, curve, type Marker } from "../kit/chart.ts";
import { figure, present, speedText } from "../kit/words.ts";

const degrees = (angle: number) => `${figure(angle)}°`;

/** Gain against angle, around the narrow range in which there is any. */
export function gainChart(engine: Engine, strafe: Strafe, frameWord: string): Chart {
  const gainAt = (angleDegrees: number) => strafeFrame(engine, { ...strafe, angleDegrees }).gain;
  const best = strafeFrame(engine, { ...strafe, angleDegrees: undefined });
  const own = strafe.angleDegrees;
  const gaining = [best.angleDegrees, ...range(0, 180).filter((angle) => gainAt(angle) > 1e-9)];
  const from = Math.max(0, Math.min(...gaining, own ?? 180) - 8);
  const to = Math.min(180, Math.max(...gaining, own ?? 0) + 5);
  const angles = [...range(from, to, (to - from) / 200), best.angleDegrees].sort((a, b) => a - b);
  const losing = angles.find((angle) => gainAt(angle) < -1e-9);
  const top = Math.max(0.1, 1.35 * best.gain);
  const title = `At ${speedText(strafe.speed)}, you gain most at ${degrees(best.angleDegrees)}`;
  return {
    title,
    alt: `Speed gained each ${frameWord} by strafe angle. ${title}: ${speedText(best.gain, 2)}.`,
    x: { title: "Angle between your keys and your motion", min: from, max: to, suffix: "°" },
    y: {
      title: `Gain each ${frameWord} (u/s)`,
      min: Math.min(-0.4 * top, 1.2 * gainAt(own ?? 0)),
      max: top,
    },
    zones: losing === undefined ? [] : [{ spans: [[losing, to]], label: "braking" }],
    lines: [{ points: curve(angles, gainAt), tone: "main" }],
    markers: present<Marker>(
      {
        role: "best",
        at: [best.angleDegrees, best.gain],
        label: `best: ${degrees(best.angleDegrees)}`,
      },
      own !== undefined && { role: "you", at: [own, gainAt(own)], label: `you: ${degrees(own)}` },
    ),
  };
}

/** What Chart.js does not draw itself: shaded zones, boxes, markers and direct labels. */

import type { Chart } from "../reply/chart.ts";
import { centreOf, type Frame, heightOf, type Rect, widthOf } from "./geometry.ts";
import type { Label } from "./labels.ts";
import { leaderOf } from "./placement.ts";
import { BACKGROUND, DOT_RADIUS_PX, MARKER_COLOURS, TONES, ZONE } from "./theme.ts";

type Canvas2d = CanvasRenderingContext2D;

const STRIPE_SPACING_PX = 22;
const DIAMOND = [0, 1, 2, 3].map((quarter) => ({
  x: 1.35 * DOT_RADIUS_PX * Math.cos((quarter * Math.PI) / 2),
  y: 1.35 * DOT_RADIUS_PX * Math.sin((quarter * Math.PI) / 2),
}));

function fill(context: Canvas2d, rect: Rect, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(rect.left, rect.top, widthOf(rect), heightOf(rect));
}

/** Stripes mark what to avoid without relying on colour. */
function stripe(context: Canvas2d, rect: Rect, colour: string): void {
  const { left, right, top, bottom } = rect;
  context.beginPath();
  // Each stripe is the line x + y = sum, cut to the rectangle.
  const first = Math.ceil((left + top) / STRIPE_SPACING_PX) * STRIPE_SPACING_PX;
  for (let sum = first; sum < right + bottom; sum += STRIPE_SPACING_PX) {
    const [fromX, toX] = [Math.max(left, sum - bottom), Math.min(right, sum - top)];
    context.moveTo(fromX, sum - fromX);
    context.lineTo(toX, sum - toX);
  }
  context.strokeStyle = colour;
  context.lineWidth = 3;
  context.stroke();
}

export function drawZones(context: Canvas2d, { zones = [] }: Chart, frame: Frame): void {
  for (const { spans, isTarget } of zones) {
    for (const column of spans.map(frame.toColumn)) {
      fill(context, column, isTarget ? ZONE.target : ZONE.fill);
      if (!isTarget) stripe(context, column, ZONE.stripe);
    }
  }
}

export function drawAreas(context: Canvas2d, { areas = [] }: Chart, frame: Frame): void {
  for (const { boxes, tone } of areas) {
    for (const rect of boxes.map(frame.toRect)) {
      fill(context, rect, TONES[tone]);
      if (tone === "bad") stripe(context, rect, BACKGROUND);
    }
  }
}

/** "You" is a disc and "best" a diamond. */
export function drawMarkers(context: Canvas2d, { markers = [] }: Chart, frame: Frame): void {
  for (const { at, role } of markers) {
    if (role === "note") continue;
    const { x, y } = frame.toPixel(at);
    context.beginPath();
    if (role === "you") context.arc(x, y, DOT_RADIUS_PX, 0, 2 * Math.PI);
    else for (const corner of DIAMOND) context.lineTo(x + corner.x, y + corner.y);
    context.closePath();
    context.fillStyle = MARKER_COLOURS[role];
    context.fill();
    context.strokeStyle = BACKGROUND;
    context.lineWidth = 4;
    context.stroke();
  }
}

export function drawLabels(context: Canvas2d, labels: readonly Label[]): void {
  for (const label of labels) {
    const leader = leaderOf(label);
    if (!leader) continue;
    context.beginPath();
    for (const { x, y } of leader) context.lineTo(x, y);
    context.strokeStyle = label.colour;
    context.lineWidth = 3;
    context.stroke();
  }
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const { rect, text, colour, isInside } of labels) {
    fill(context, rect, isInside ? colour : BACKGROUND);
    context.fillStyle = isInside ? BACKGROUND : colour;
    const { x, y } = centreOf(rect);
    context.fillText(text, x, y + 1);
  }
}

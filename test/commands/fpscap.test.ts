import { expect, it } from "vitest";
import { range } from "../../src/core/arithmetic.ts";
import { decodeButton } from "../../src/parsing/button.ts";
import { type Asked, ask } from "../support/ask.ts";

it.each([
  [
    "400",
    { verdict: "slow", frames: 7, gapMs: 17.5, recommended: 375, heldFps: null, game: "cs2" },
    /^Use `fps_max 375` instead of 400, if your PC holds it\..*from 28% to 32%, and makes each frame 0.2 ms longer. The next good cap up, 437,(?!.*CS2KZ)/s,
  ],
  [
    "250",
    { verdict: "good", frames: 4, gapMs: 16, recommended: 250 },
    "Keep `fps_max 250`, if your PC",
  ],
  ["176", { recommended: 176 }, /^Keep.*not worth 2.3 ms more on every frame/s],
  ["300", { recommended: 300 }, /^(?!.*125)/s],
  ["256", { verdict: "lottery", recommended: 250 }, "unless your frame rate dips"],
  ["252", { verdict: "lottery", recommended: 250 }, /won't improve these odds.*no margin/s],
  ["0", { verdict: "uncapped", recommended: null }, /does your PC hold.*125, 187, 250, 312/s],
  ["999", { recommended: null }, /^999 is no cap in practice/],
  ["0 max=280", { recommended: 250, heldFps: 280 }, "instead of no cap."],
  ["0 max=180", { recommended: 180 }, "Use `fps_max 180`"],
  ["400 max=240", { recommended: 240 }, "Your PC doesn't hold 400"],
  ["60", { verdict: "not allowed", recommended: null }, "no caps from 1 to 63"],
  ["0 max=70", { recommended: 70 }, "lower your settings until your PC holds 125"],
  ["400 gap=12", { recommended: 375 }, /Your scroll matters more, though.\n\nSlow down/],
  ["100", { verdict: "slow", recommended: 100 }, "if your PC holds it. If not, keep 100"],
  ["400 gap=35", { recommended: 400 }, /^Keep/],
  ["400 versus=375", { recommended: 375 }, /^375 beats 400.*32% perfect hops against 28%/s],
  ["128 vs 144", { recommended: 125 }, /^Neither: use `fps_max 125`.*36%/s],
  ["100 vs 250 game=cs16", { recommended: 99.5 }, /^Neither.*allow more than 100/s],
  ["400 hz=360", { recommended: 375 }, "about 328, which overrides any higher one: use 312 then"],
  ["125 vs 300", { recommended: 300 }, /^300 beats 125.*4.7 ms shorter/s],
  [
    "144 hz=144",
    { recommended: 125 },
    /under your monitor's 144 Hz.*Reflex sets its own cap of about 139/s,
  ],
  ["400 cooldown=0", { verdict: "good", recommended: 400 }, "every cap is fine"],
])("judges %s", async (args, result, words) => {
  const reply = await ask(`/fpscap ${args}`);
  expect(reply.result).toMatchObject(result);
  expect(reply.text).toMatch(words);
});

it.each(["max=300-450", "max:450–300", "max 300 to 450", "300-450fps", "holds 300 - 450"])(
  "reads the range in %s",
  async (args) => {
    expect((await ask(`/fpscap ${args}`)).result).toMatchObject({ heldFps: 300, recommended: 312 });
  },
);

it("asks what the PC holds with buttons, and answers for that", async () => {
  const press = ({ buttons }: Asked, label: string) =>
    ask(decodeButton(buttons.find((button) => button.label === label)?.value ?? ""));
  const question = await press(await ask("/fpscap 400 gap=19"), "My PC holds less");
  expect(question.buttons.map(({ label }) => label)).not.toContain("My PC holds 400");
  expect((await press(question, "My PC holds 240")).text).toBe(
    (await ask("/fpscap 400 gap=19 max=240")).text,
  );
});

/** Ten seconds at each rate, with frames that vary by a few percent. */
const capture = (...ratesFps: number[]) =>
  [
    "Application,MsBetweenPresents",
    ...ratesFps.flatMap((fps) =>
      range(1, 10 * fps).map(
        (frame) => `cs2.exe,${((1000 / fps) * (1 + 0.03 * Math.sin(frame))).toFixed(3)}`,
      ),
    ),
  ].join("\n");

it.each([
  [[249], 250],
  [[144], 125],
  [[240], 240],
  [[300, 340, 380, 420, 450], 312],
])("reads a capture at %j fps, wherever it is sent, and advises %i", async (rates, recommended) => {
  for (const command of ["/fpscap", "/scrollcheck"]) {
    const { result, chart, text } = await ask(command, capture(...rates));
    expect(result.recommended).toBe(recommended);
    expect(Number(result.heldFps) / Math.min(...rates)).toBeCloseTo(1, 1);
    expect(chart?.x.max).toBeLessThan(1.1 * Math.max(...rates));
    expect(text).toContain("says nothing about higher ones");
  }
});

it.each(["400", "176", "144", "256", "0", "400 max=240"])(
  "titles %s's chart with its verdict, and never stripes the advice",
  async (args) => {
    const { chart, result, verdict } = await ask(`/fpscap ${args}`);
    const isStriped = (fps: unknown) =>
      chart?.zones?.[0]?.spans.some(([from, to]) => from < Number(fps) && Number(fps) < to) ??
      false;
    expect(isStriped(result.recommended)).toBe(false);
    if (result.recommended === null) return;
    expect(verdict.replace(/`fps_max (\d+)`/, "$1 fps")).toContain(chart?.title);
    if (result.heldFps === null)
      expect(isStriped(result.fps)).toBe(result.fps !== result.recommended);
  },
);

it.each([
  [
    "fps_max 400\nbind mwheelup +jump",
    /Line 1 of your config sets `fps_max 400`\..* Wheel up jumps \(line 2\)/,
  ],
  [
    'alias low "fps_max 64"\nbind mwheeldown invnext',
    /sets no cap.*line 1 is inside an alias.*down does something else \(line 2\)/,
  ],
  [
    'fps_max 9999\nalias +hop "+jump;+jump"\nbind mwheelup +hop',
    /as good as no cap.*Line 2 is a de-subtick alias/,
  ],
])("reads the config %j", async (file, words) => {
  expect((await ask("/fpscap", file)).text).toMatch(words);
});

import { describe, expect, it } from "vitest";
import { MEASURED_CEILING } from "../../src/core/cs2/rules.ts";
import { ask } from "../support/ask.ts";
import { FAST_SCROLL } from "../support/chat.ts";
import { expectWithinPoints } from "../support/figures.ts";
import { readReference } from "../support/reference.ts";

const repeated = (gaps: string, times = 12) => `${gaps} `.repeat(times);

describe("/perfrate", () => {
  it("gives the reference's odds, in figures and in words", async () => {
    const { result, verdict } = await ask("/perfrate 17 jitter=10 fps=400");
    expectWithinPoints(Number(result.perfect), 0.294, 0.5);
    expectWithinPoints(Number(result.kept), 0.378, 0.5);
    expect(verdict).toBe("29% of hops are perfect, and 38% keep their speed.");
  });

  it("quotes the measured ceiling, never without an uneven hand's figure", async () => {
    const rows = readReference<{ gap_ms: number; fall_speed: number; perfect_pct: number }>(
      "cs2-measured.csv",
    );
    const flat = rows.filter((row) => row.fall_speed === 256).map((row) => row.perfect_pct);
    expect(100 * MEASURED_CEILING.perfect).toBeCloseTo(Math.max(...flat));
    for (const args of ["", "16", "30 jitter=0", "fall=800"]) {
      expect((await ask(`/perfrate ${args}`)).text).toMatch(
        /about 49% at a perfectly even 16 ms.*give or take 20%, (that pace gets|you get) \d+%/,
      );
    }
  });

  it.each([
    ["14 jitter=20", "CS2 ignores a jump within 15.6 ms"],
    ["25 jitter=10 key=-5", "Your other key cuts it from 7.9 ms to 4.1 ms"],
    ["22 jitter=10 fall=700", "Falling at 700 u/s costs the most"],
  ])("leads with the costliest effect for %s, and mentions all three", async (args, lead) => {
    const { paragraphs, text } = await ask(`/perfrate ${args}`);
    expect(paragraphs[0]).toContain(lead);
    for (const effect of [/ignores/, /shifted early/, /[Ff]alling (faster|at)/])
      expect(text).toMatch(effect);
  });

  it.each([
    ["speed=180", "you land too slowly"],
    ["height=50", "can't reach 50 units"],
  ])("explains why %s can never perf", async (args, verdict) => {
    expect(await ask(`/perfrate ${args}`)).toMatchObject({
      verdict: expect.stringContaining(verdict),
      result: { perfect: 0, kept: 0 },
    });
  });

  it.each([
    ["30 jitter=10", "hurts: a 64-unit drop cuts 26% to 23%"],
    ["30 jitter=10 key=-5", "helps: a 64-unit drop raises 14% to 20%"],
    ["12 key=-5", "helps: a 64-unit drop raises the window to 6.1 ms"],
  ])("says which way a drop moves the odds for %s", async (args, words) => {
    expect((await ask(`/perfrate ${args}`)).text).toContain(words);
  });

  it("treats the top of a jump as a ledgegrab", async () => {
    const { result } = await ask("/perfrate fall=ledge");
    expect(result).toMatchObject({ buffered: 0, kept: result.perfect });
    expect((await ask("/perfrate height=40")).result).toEqual({
      ...result,
      ground: expect.anything(),
    });
    expect((await ask("/perfrate fall=0")).result).toEqual({
      ...result,
      ground: expect.anything(),
    });
  });

  it.each([
    ["fall=300 height=10", "not both"],
    ["fps=60", "`fps` takes 64 or more, or 0"],
  ])("refuses %s", (args, message) => expect(ask(`/perfrate ${args}`)).rejects.toThrow(message));
});

describe("/fpscap", () => {
  it.each([
    [
      "400",
      { verdict: "slow", frames: 7, gapMs: 17.5, recommended: 375 },
      "Use `fps_max 375` instead of 400.",
    ],
    ["250", { verdict: "good", frames: 4, gapMs: 16, recommended: 250 }, "Keep `fps_max 250`."],
    ["256", { verdict: "lottery", recommended: 250 }, "unless your frame rate dips"],
    ["252", { verdict: "lottery", recommended: 250 }, /won't improve these odds.*no margin/s],
    ["0", { verdict: "uncapped", recommended: null }, /never drops under.*125, 187, 250, 312/s],
    ["0 max=280", { recommended: 250 }, "instead of no cap"],
    ["500 max=280", { verdict: "good", recommended: 250 }, "Your PC doesn't hold 500"],
    ["60", { verdict: "not allowed", recommended: null }, "no caps from 1 to 63"],
    ["0 max=70", { recommended: 70 }, /^No cap that your PC holds is good(?!.*% with no cap)/s],
    [
      "400 gap=12",
      { recommended: 375 },
      /^Use `fps_max 375` instead of 400\. Your pace matters more: slow down/,
    ],
    ["100", { verdict: "slow", recommended: 100 }, "if your PC can hold it"],
    ["400 gap=35 jitter=30", { recommended: 375 }, "won't improve these odds"],
    ["999", { recommended: 999 }, /A cap of 125 gives \d+%, with more input lag/],
  ])("judges %s", async (args, result, words) => {
    const reply = await ask(`/fpscap ${args}`);
    expect(reply.result).toMatchObject(result);
    expect(reply.text).toMatch(words);
  });

  it("marks as best only a good cap", async () => {
    const labels = (await ask("/fpscap 64 max=100")).chart?.markers?.map(({ label }) => label);
    expect(labels?.join()).not.toContain("best");
  });

  it.each([
    [
      "fps_max 400\nbind mwheelup +jump",
      /Line 1 of your config sets `fps_max 400`\. Wheel up jumps \(line 2\)/,
    ],
    [
      'alias low "fps_max 64"\nbind mwheeldown invnext',
      /sets no cap.*line 1 is inside an alias.*not bound to jump \(line 2\)/,
    ],
    [
      'fps_max 9999\nalias +hop "+jump;+jump"\nbind mwheelup +hop',
      /as good as no cap.*Line 2 is a de-subtick alias/,
    ],
  ])("reads the config %j", async (file, words) => {
    expect((await ask("/fpscap", file)).text).toMatch(words);
  });
});

describe("/scrollcheck", () => {
  it.each([
    [FAST_SCROLL, "too fast", /Slow down to a notch every 2\d ms/],
    [repeated("12 12"), "too fast", "every 18 ms"],
    [repeated("30 34 38"), "too slow", "Speed up"],
    [repeated("10 26"), "uneven", "50% of these presses are ignored"],
    [`${repeated("16 17 18")} fps=144`, "bad cap", "Use `fps_max 125`"],
    [repeated("9 20"), "uneven", "within 15% of a notch every 20 ms"],
    ["62/s", "too fast", /Perfectly even, that gives 49%.*every 21 ms/s],
    ["55/s fps=250 game=cs16", "bad cap", /^(?!.*Speed up).*Use `fps_max 100`/s],
    ["55/s fps=100 game=kzt", "bad cap", "Use `fps_max 128`"],
    [repeated("18 18"), "fine", "ignores none"],
    [repeated("2 15 2 15 18"), "uneven", "seems to bounce"],
    // Bounce that leaves the next gap clear of the cooldown costs no jumps.
    [repeated("1 19 1 20 21"), "fine", /^(?!.*bounce)/s],
    [repeated("8 16 8 8 24 8"), "too fast", "8 ms steps (125 Hz)"],
  ])("diagnoses %s as %s", async (scroll, diagnosis, words) => {
    const { result, text } = await ask(`/scrollcheck ${scroll}`);
    expect(result.diagnosis).toBe(diagnosis);
    expect(text).toMatch(words);
  });

  it("calls a handful of gaps too few, and says what it read", async () => {
    const { text, result } = await ask("/scrollcheck 0 17 35 53 400 418");
    expect(text).toMatch(/^Too few gaps to be sure.*Read as timestamps.*4 gaps in 2 bursts/s);
    expect(result).toMatchObject({ gaps: 4, meanGap: 17.75 });
  });

  it.each([
    ["3/100", "lower than it could be"],
    ["9/20", "in the normal range"],
    ["2/4", "too few hops to judge"],
    ["95/100", "more than these rules usually give"],
  ])("judges the tally %s without accusing", async (tally, verdict) => {
    const { text } = await ask(`/scrollcheck ${tally}`);
    expect(text).toContain(verdict);
    expect(text).not.toMatch(/cheat|macro|script|suspicious|\d ms/i);
  });

  it("gives 9 of 20 Wilson's interval", async () => {
    expect((await ask("/scrollcheck 9/20")).result).toMatchObject({
      hops: 20,
      perfs: 9,
      low: expect.closeTo(0.258, 3),
      high: expect.closeTo(0.658, 3),
    });
  });

  it("judges a server's statistics by that server's game, and counts as counts", async () => {
    const { text } = await ask("/scrollcheck Ana [50% Perfs | 6.00 Average] Pattern - 6* 7 5* 6");
    expect(text).toContain("In KZTimer");
    expect(text).not.toMatch(/\d ms/);
  });

  it("offers the recorder for what it cannot read, without repeating it", async () => {
    const refusal = ask("/scrollcheck", "my secret diary");
    await expect(refusal).rejects.toThrow(/^(?!.*diary).*a page that measures your scroll/s);
  });
});

it("gives one figure for one input, whichever command is asked", async () => {
  const perfect = async (line: string) => (await ask(line)).result.perfect;
  const expected = await perfect("/perfrate 55/s fps=144 fall=400");
  expect(await perfect("/fpscap 144 gap=55/s fall=400")).toBe(expected);
  expect(await perfect("/scrollcheck 55/s fps=144 fall=400")).toBeCloseTo(Number(expected), 9);
});

it("/perfwindow gives the write-up's widths, and shows what moves them", async () => {
  const { result } = await ask("/perfwindow");
  // 49% and 64% of a 16 ms gap.
  expect(result).toMatchObject({
    perfectMs: expect.closeTo(7.9, 0.8),
    keptMs: expect.closeTo(10.25, 0.8),
  });
  for (const args of ["fall=600", "key=-5"]) {
    expect((await ask(`/perfwindow ${args}`)).result.perfectMs).toBeLessThan(
      Number(result.perfectMs) - 1,
    );
  }
});

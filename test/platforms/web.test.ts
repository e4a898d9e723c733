import escapeHtml from "escape-html";
import { describe, expect, it } from "vitest";
import { range } from "../../src/core/arithmetic.ts";
import { isServed } from "../../src/platforms/web/routes.ts";
import { readSettings } from "../../src/runtime/settings.ts";
import { ask, EXAMPLE_LINES } from "../support/ask.ts";
import { heldRenderer } from "../support/charts.ts";
import { eventually, SECRET, startWorld } from "../support/world.ts";

const page = async (url: string, line: string) =>
  (await fetch(`${url}/?${new URLSearchParams({ q: line })}`)).text();

it("shows every example with its chart", async () => {
  const { url } = await startWorld();
  for (const line of EXAMPLE_LINES) {
    const [html, { verdict, chart }] = await Promise.all([page(url, line), ask(line)]);
    expect(html.replace(/<\/?code>/g, "`"), line).toContain(escapeHtml(verdict));
    expect(html.includes("<img alt="), line).toBe(chart !== undefined);
  }
});

it("turns buttons into links that work", async () => {
  const { url } = await startWorld();
  const [, query] =
    /href="(\?button=[^"]+)">My PC holds 437/.exec(await page(url, "fpscap 400")) ?? [];
  expect(await (await fetch(`${url}/${query}`)).text()).toContain("437 beats 400");
});

it("keeps typed text as text", async () => {
  const { url } = await startWorld();
  const html = await page(url, 'perfrate gap="><script>alert(1)</script>');
  expect(html).toContain('role="alert"');
  expect(html).not.toContain("<script");
});

it("counts requests for Prometheus", async () => {
  const { url } = await startWorld();
  await page(url, "fpscap 400");
  expect(await (await fetch(`${url}/metrics`)).text()).toContain(
    'hopcoach_requests_total{platform="web",command="fpscap",outcome="answered"} 1',
  );
});

describe("with more visitors than it can serve", () => {
  async function crowd(visitors: number, settings = {}) {
    const renderer = heldRenderer();
    const world = await startWorld({ render: renderer.render, settings });
    const leaving = new AbortController();
    const statuses: number[] = [];
    const visits = range(1, visitors).map((visitor) =>
      fetch(`${world.url}/?q=perfwindow+fall:${300 + visitor}`, { signal: leaving.signal }).then(
        ({ status }) => void statuses.push(status),
        () => {},
      ),
    );
    const untilInFlight = (count: number) =>
      eventually(async () =>
        expect(await (await fetch(`${world.url}/metrics`)).text()).toContain(
          `hopcoach_requests_in_flight ${count}\n`,
        ),
      );
    return { ...world, ...renderer, leaving, statuses, visits, untilInFlight };
  }

  it("turns the rest away, and puts chat first", async () => {
    const { discord, statuses, visits, titles, release, untilInFlight } = await crowd(40, {
      HOPCOACH_QUEUE_LIMIT: "32",
    });
    await eventually(() => expect(statuses).toEqual(Array(8).fill(503)));
    const answer = discord.slash("fpscap", { fps: 400 }).answer();
    await untilInFlight(33);
    release();
    expect((await answer).files).toHaveLength(1);
    await Promise.all(visits);
    const chatTitle = (await ask("/fpscap 400")).chart?.title ?? "";
    expect(titles.indexOf(chatTitle)).toBeLessThan(8);
    expect(statuses.filter((status) => status === 200)).toHaveLength(32);
  });

  it("does no more for those who have left", async () => {
    const { leaving, titles, release, stop, untilInFlight, logLines } = await crowd(20);
    await untilInFlight(20);
    leaving.abort();
    await untilInFlight(0);
    release();
    await stop();
    expect(titles.length).toBeLessThanOrEqual(2);
    expect(logLines.filter((line) => line.includes('"outcome":"abandoned"'))).toHaveLength(20);
  });
});

it("keeps an idle connection for longer than a proxy does", async () => {
  const { headers } = await fetch(`${(await startWorld()).url}/healthz`);
  expect(Number(headers.get("keep-alive")?.replace("timeout=", ""))).toBeGreaterThan(600);
});

it("serves only the recorder and health on a public address", async () => {
  const { url } = await startWorld({ isPublic: true });
  const paths = ["/recorder", "/healthz", "/readyz", "/", "/metrics", "/chart/1/%/x.png"];
  const statuses = await Promise.all(paths.map(async (path) => (await fetch(url + path)).status));
  expect(statuses).toEqual([200, 200, 200, 404, 404, 400]);
});

it.each([
  [{}, true],
  [{ HOST: "::1" }, true],
  [{ HOST: "0.0.0.0" }, false],
  [{ HOST: "0.0.0.0", HOPCOACH_EXPOSE: "metrics" }, false],
  [{ HOST: "0.0.0.0", HOPCOACH_EXPOSE: "metrics, page" }, true],
  [{ PUBLIC_URL: "https://hopcoach.example", HOPCOACH_SECRET: SECRET }, false],
  [{ SLACK_BOT_TOKEN: "xoxb-1", SLACK_SIGNING_SECRET: "s" }, false],
])("with %j, serves the page: %s", (environment, served) => {
  expect(isServed("page", readSettings(environment))).toBe(served);
});

import escapeHtml from "escape-html";
import { expect, it } from "vitest";
import { isServed } from "../../src/platforms/web/routes.ts";
import { readSettings } from "../../src/service/settings.ts";
import { ask, EXAMPLE_LINES } from "../support/ask.ts";
import { SECRET, startWorld } from "../support/world.ts";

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
    /href="(\?button=[^"]+)">Best pace at 375/.exec(await page(url, "fpscap 400")) ?? [];
  expect(await (await fetch(`${url}/${query}`)).text()).toContain("375 fps");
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

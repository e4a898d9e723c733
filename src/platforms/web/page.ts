/** A small page that shows a reply as chat would. It is plain HTML: a form and links. */

import escapeHtml from "escape-html";
import type { Answer } from "../../pipeline/request.ts";
import { bodyOf } from "../../reply/reply.ts";
import { restyle } from "../markup.ts";

const STYLE = `
:root { color-scheme: dark; font: 16px/1.5 system-ui, sans-serif; background: #111318; color: #e8eaee }
body { max-width: 40rem; margin: 0 auto; padding: 1rem }
h1 { font-size: 1.3rem } h1 a { color: inherit; text-decoration: none } a { color: #7cc4ee }
form { display: flex; gap: .5rem }
input, button, nav a { font: inherit; color: inherit; background: #2a2e38; border: 1px solid #596070; border-radius: .4rem; padding: .4rem .8rem }
input { flex: 1; min-width: 0 }
main { background: #1f222a; border-radius: .6rem; padding: .2rem 1rem 1rem; margin: 1rem 0 }
p { white-space: pre-line; overflow-wrap: anywhere }
code { background: #111318; border-radius: .25rem; padding: .1rem .3rem }
img { width: 100%; border-radius: .4rem }
small, footer { color: #aab0bd; font-size: .85rem }
nav { display: flex; flex-wrap: wrap; gap: .5rem; margin-top: .6rem } nav a { text-decoration: none }
[role=alert] { border-left: .25rem solid #f5854a; padding-left: .8rem }`;

export const PAGE_POLICY =
  "default-src 'none'; img-src data:; style-src 'unsafe-inline'; form-action 'self'";

const html = (text: string) =>
  restyle(
    text,
    (run) => escapeHtml(run).replace(/https?:\/\/\S+/g, '<a href="$&">$&</a>'),
    (run) => `<code>${escapeHtml(run)}</code>`,
  );

export const refusalHtml = (message: string) => `<p role="alert">${html(message)}</p>`;

export function answerHtml({ reply, png, buttons }: Answer): string {
  const { takenAs, verdict, footer, chart } = reply;
  const links = buttons.map(
    ({ label, value }) => `<a href="?button=${encodeURIComponent(value)}">${escapeHtml(label)}</a>`,
  );
  return [
    takenAs ? `<p><small>${html(takenAs)}</small></p>` : "",
    `<p><strong>${html(verdict)}</strong></p>`,
    ...bodyOf(reply, html, (label) => `<strong>${label}</strong>`).map((text) => `<p>${text}</p>`),
    footer ? `<p><small>${html(footer)}</small></p>` : "",
    png && chart
      ? `<img alt="${escapeHtml(chart.alt)}" src="data:image/png;base64,${png.toString("base64")}">`
      : "",
    `<nav>${links.join("")}</nav>`,
  ].join("\n");
}

export function pageHtml(line: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hopcoach</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<h1><a href="./">Hopcoach</a></h1>
<form action="./">
  <input name="q" aria-label="Question" placeholder="Is 400 fps good?" value="${escapeHtml(line)}" autofocus>
  <button>Ask</button>
</form>
<main>${body}</main>
<footer>Don't know your pace? <a href="recorder">Measure your scroll</a>. To answer in chat, put a Discord or Slack token in <code>.env</code>; <code>.env.example</code> says which.</footer>
</html>`;
}

import type { Context } from "../kit/command.ts";
import type { Reply } from "../kit/reply.ts";

const RECORDER_FILE = "hopcoach-recorder.html";

export function recorderOffer({ recorder }: Context): string {
  return "url" in recorder
    ? `To measure your scroll, open ${recorder.url}`
    : "`/scrollcheck` on its own gives you a page that measures your scroll.";
}

export function recorderReply({ recorder }: Context): Reply {
  const isLinked = "url" in recorder;
  return {
    verdict: "Measure your scroll first: it takes under a minute.",
    paragraphs: [
      isLinked
        ? `Open the recorder at ${recorder.url} with the mouse that you play with.`
        : `Open the recorder, \`${RECORDER_FILE}\`, in a browser, with the mouse that you play with.`,
      "Scroll as if hopping, about ten short bursts, then paste the line that it gives you. The page sends nothing anywhere.",
      "I can also read gaps (`/scrollcheck scroll:17 16 21`), a rate (`55/s`), a tally (`9/20`), a KZ server's perf stats, or a mouse log as a file.",
    ],
    result: { gaps: 0 },
    attachment: isLinked ? undefined : { name: RECORDER_FILE, text: recorder.html },
  };
}

/** Points into a config by line number, so that none of the file's own text is repeated. */

import type { Place } from "../../inputs/config/console.ts";
import { allOf } from "../../reply/words.ts";

const MAX_LISTED_LINES = 3;

const numberOf = ({ line, file }: Place) => (file ? `${line} of file ${file}` : String(line));

export function onLines(...places: (Place | undefined)[]): string {
  const lines = [...new Set(places.flatMap((place) => (place ? [numberOf(place)] : [])))];
  const listed =
    lines.length > MAX_LISTED_LINES ? [...lines.slice(0, MAX_LISTED_LINES), "more"] : lines;
  return `${lines.length === 1 ? "line" : "lines"} ${allOf(listed)}`;
}

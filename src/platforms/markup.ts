/** Rewrites a reply's text, which is plain apart from `code spans`, for a platform's markup. */
export function restyle(
  text: string,
  plain: (run: string) => string,
  code: (run: string) => string,
): string {
  return text
    .split("`")
    .map((run, index) => (index % 2 === 0 ? plain(run) : code(run)))
    .join("");
}

/** One console command. Its words are in lower case, since the console ignores case. */
export interface Command {
  name: string;
  args: string[];
  /** What an `alias` or a `bind` stores to run later. */
  body: Command[];
  line: number;
}

/** A quoted word, which a line's end also closes; a semicolon; a comment's start; a bare word. */
const TOKEN = /"([^"]*)"?|;|\/\/|[^\s";]+?(?=[\s";]|\/\/|$)/g;
/** The Source console's limit. It also bounds how deeply bodies can nest. */
const MAX_WORDS = 64;

export function parseCommands(text: string): Command[] {
  const commands: Command[] = [];
  for (const [index, source] of text
    .toLowerCase()
    .split(/\r\n?|\n/)
    .entries()) {
    if (source) for (const command of parseLine(source, index + 1)) commands.push(command);
  }
  return commands;
}

function parseLine(source: string, line: number): Command[] {
  const commands: Command[] = [];
  let words: string[] = [];
  const endCommand = () => {
    const [name] = words;
    const args = words.slice(1, MAX_WORDS);
    const hasBody = name === "alias" || name === "bind";
    const body = hasBody ? parseLine(args.slice(1).join(" "), line) : [];
    if (name) commands.push({ name, args, body, line });
    words = [];
  };
  for (const [token, quoted] of source.matchAll(TOKEN)) {
    if (token === "//") break;
    if (token === ";") endCommand();
    else words.push(quoted ?? token);
  }
  endCommand();
  return commands;
}

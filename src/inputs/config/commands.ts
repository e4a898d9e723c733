/** One console command. Its words are in lower case, since the console ignores case. */
export interface Command {
  name: string;
  args: string[];
  line: number;
}

/** A comment, a quoted word (a line's end closes it), a semicolon or a bare word. */
const TOKEN = /\/\/.*|"([^"]*)"?|;|(?:[^\s";/]|\/(?!\/))+/gs;

export function splitCommands(text: string, firstLine = 1): Command[] {
  return text
    .toLowerCase()
    .split(/\r\n?|\n/)
    .flatMap((source, index) => commandsOnLine(source, firstLine + index));
}

function commandsOnLine(source: string, line: number): Command[] {
  const commands: Command[] = [];
  let current: Command | undefined;
  for (const [token, quoted] of source.matchAll(TOKEN)) {
    if (token.startsWith("//")) break;
    if (token === ";") current = undefined;
    else if (current) current.args.push(quoted ?? token);
    else {
      current = { name: quoted ?? token, args: [], line };
      commands.push(current);
    }
  }
  return commands;
}

import { type DestinationStream, type Logger, pino } from "pino";

export type Log = Pick<Logger, "info" | "warn" | "error">;

/** Slack's tokens and reply addresses, and Discord's interaction tokens. */
const CREDENTIALS =
  /\bx(?:ox[a-z]|app)-[\w-]+|hooks\.slack\.com\/[\w/-]+|(?<=\/(?:webhooks|interactions)\/\d+\/)[\w.-]+/g;

/** Library errors carry the whole request, token and body included, so only these parts are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, stack, cause } = error;
  const code = "code" in error ? String(error.code) : undefined;
  return {
    type: name,
    message,
    code,
    stack,
    cause: cause instanceof Error ? describeError(cause) : undefined,
  };
}

/** JSON lines. `secrets` are blanked wherever they turn up. */
export function createLog(
  level: string,
  secrets: readonly string[],
  destination?: DestinationStream,
): Log {
  const escaped = secrets.map((secret) => JSON.stringify(secret).slice(1, -1));
  const scrub = (line: string) =>
    escaped
      .reduce((text, secret) => text.replaceAll(secret, "[secret]"), line)
      .replace(CREDENTIALS, "[secret]");
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      hooks: { streamWrite: scrub },
    },
    destination,
  );
}

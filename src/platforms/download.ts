import { checkSize, readLimitedText } from "../inputs/limits.ts";
import { Refusal } from "../inputs/refusal.ts";

const TIMEOUT_MS = 10_000;

/** A screenshot or a clip beside a paste is not the file to read. */
export const isMedia = (mimeType: string | null | undefined) =>
  /^(?:image|video|audio)\//.test(mimeType ?? "");

export interface Download {
  readonly url: string;
  /** As the platform reports it. The download is checked too. */
  readonly bytes: number;
  /** The platform's own file hosts, and any API base that the operator set. */
  readonly trusted: readonly (string | undefined)[];
  readonly bearerToken?: string | undefined;
  /** What to try if it cannot be fetched. */
  readonly advice: string;
}

export async function downloadText({
  url,
  bytes,
  trusted,
  bearerToken,
  advice,
}: Download): Promise<string> {
  checkSize(bytes);
  const origins = trusted.flatMap((base) => (base ? [new URL(base).origin] : []));
  if (!URL.canParse(url) || !origins.includes(new URL(url).origin)) {
    throw new Refusal("I only read files that were uploaded to this chat, not links to elsewhere.");
  }
  try {
    const response = await fetch(url, {
      headers: bearerToken ? { authorization: `Bearer ${bearerToken}` } : {},
      // A redirect could lead anywhere.
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok && response.body) return await readLimitedText(response.body);
    await response.body?.cancel();
    throw new Error(`A download got status ${response.status}`);
  } catch (cause) {
    throw cause instanceof Refusal
      ? cause
      : new Refusal(`I couldn't download that file. ${advice}`, { cause });
  }
}

import { ErrorCode } from "@slack/web-api";

/** Slack's own name for a refusal, such as `not_in_channel`; undefined for any other failure. */
export function slackError(error: unknown): string | undefined {
  const { code, data } = (error ?? {}) as { code?: string; data?: { error?: string } };
  return code === ErrorCode.PlatformError ? data?.error : undefined;
}

/** Slack's documented limits. Unknown fields are rejected, so a misspelt one is caught. */
import { z } from "zod";
import { text } from "./server.ts";

/** Without `verbatim`, Slack would turn a plain @channel into a ping. */
const mrkdwn = z.strictObject({
  type: z.literal("mrkdwn"),
  text: text(3000),
  verbatim: z.literal(true),
});

const button = z.strictObject({
  type: z.literal("button"),
  action_id: text(255),
  text: z.strictObject({ type: z.literal("plain_text"), text: text(75) }),
  value: text(2000),
});

const block = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("section"), text: mrkdwn }),
  z.strictObject({ type: z.literal("context"), elements: z.array(mrkdwn).min(1).max(10) }),
  z
    .strictObject({
      type: z.literal("image"),
      alt_text: text(2000),
      image_url: text(3000).optional(),
      slack_file: z.strictObject({ id: z.string() }).optional(),
    })
    .refine((it) => !it.image_url !== !it.slack_file, "an image has one source"),
  z.strictObject({
    type: z.literal("actions"),
    block_id: text(255),
    elements: z
      .array(button)
      .min(1)
      .max(25)
      .refine(
        (it) => new Set(it.map((each) => each.action_id)).size === it.length,
        "action ids must differ",
      ),
  }),
]);

export const content = z.object({
  text: text(4000),
  blocks: z.array(block).min(1).max(50),
  thread_ts: z.string().optional(),
});
export type Content = z.infer<typeof content>;

export const response = z.strictObject({
  ...content.shape,
  response_type: z.enum(["ephemeral", "in_channel"]),
  // Left out, a click's response would overwrite the clicked message.
  replace_original: z.literal(false),
});

/** Empty, or asking Slack to show the command in the channel. */
export const acknowledgement = z.strictObject({
  response_type: z.literal("in_channel").optional(),
});

export const MAX_RESPONSES = 5;
/** A channel takes a post a second. Slack allows "short bursts", of no stated length. */
export const POST_BURST = 3;

export const SCOPE_BY_METHOD: Record<string, string> = {
  "chat.postMessage": "chat:write",
  "chat.postEphemeral": "chat:write",
  "conversations.open": "im:write",
  "files.getUploadURLExternal": "files:write",
  "files.completeUploadExternal": "files:write",
  "files.info": "files:read",
  "pins.add": "pins:write",
  "users.info": "users:read",
};

export function shownText({ blocks }: Content): string {
  const texts = blocks.flatMap((each) =>
    each.type === "section" ? [each.text] : each.type === "context" ? each.elements : [],
  );
  return texts.map((each) => each.text).join("\n");
}

export function pingsOf(message: Content): string[] {
  const mentions = `${message.text}${shownText(message)}`.matchAll(/<[@!]([^>|]+)/g);
  return [...new Set([...mentions].map(([, id = ""]) => id))];
}

/** Typed text as a message carries it: a phone makes a link of numbers, and `>` is escaped. */
export const asPosted = (typed: string) =>
  typed
    .replace(/^>/gm, "&gt;")
    .replace(/\b\d\d(?: \d\d){2,4}\b/g, (run) => `<tel:${run.replaceAll(" ", "")}|${run}>`);

/** Gets one reply to a Slack user, with its chart if any route can carry it. */

import pRetry from "p-retry";
import type { Attachment } from "../../commands/kit/reply.ts";
import { present } from "../../commands/kit/words.ts";
import { quote, Refusal } from "../../inputs/refusal.ts";
import { type Answer, type Audience, PIN_BUTTON, type Responder } from "../../service/exchange.ts";
import type { Services } from "../platform.ts";
import {
  answerMessage,
  MAX_IMAGE_URL_CHARACTERS,
  noticeMessage,
  type Presentation,
} from "./blocks.ts";
import { type Conversation, post, reply } from "./conversation.ts";
import { isTimeout, slackError } from "./errors.ts";
import { shareFile, uploadChart } from "./uploads.ts";

/** Slack rejects an image block until it has processed the upload, which takes up to 3 s. */
const UNTIL_PROCESSED = { retries: 4, minTimeout: 400, factor: 2 };
const NOT_A_MEMBER: readonly unknown[] = ["not_in_channel", "channel_not_found"];

const HINTS = {
  invite: "To see the chart, invite me with `/invite @Hopcoach`, or ask me in a DM.",
  noChart: "Slack didn't accept the chart this time. The text is complete without it.",
  here: undefined,
  dm: "I sent you the file in a DM.",
  noFile: "Slack didn't accept the file. Please try again.",
};

export class SlackResponder implements Responder {
  constructor(
    private readonly conversation: Conversation,
    private readonly services: Pick<Services, "log" | "chartLinks">,
  ) {}

  refuse(message: string): Promise<void> {
    return reply(this.conversation, noticeMessage(message), true);
  }

  send(answer: Answer, audience: Audience): Promise<void> {
    return this.deliver(answer, audience).catch((cause) => {
      throw isTimeout(cause)
        ? new Refusal("Slack was slow to take my answer. If it doesn't appear, please ask again.", {
            cause,
          })
        : cause;
    });
  }

  private async deliver(answer: Answer, { isPrivate, playerId }: Audience): Promise<void> {
    const { conversation } = this;
    const { attachment } = answer.reply;
    const presentation = {
      answer,
      playerId,
      buttons: isPrivate ? answer.buttons : [...answer.buttons, PIN_BUTTON],
      ownerId: playerId ?? conversation.userId,
      // Slack hides a slash command, and nobody should be pinged anonymously.
      hints: present(
        playerId && conversation.userName && `Asked by ${quote(conversation.userName)}`,
        attachment && (await this.deliverFile(attachment, isPrivate)),
      ),
    };
    const hint = answer.png && (await this.sendWithChart(presentation, answer.png, isPrivate));
    if (answer.png && !hint) return;
    await reply(
      conversation,
      answerMessage({ ...presentation, hints: present(...presentation.hints, hint) }),
      isPrivate,
    );
  }

  /** Undefined once sent. Otherwise nothing was, and this says why the chart is missing. */
  private async sendWithChart(
    presentation: Presentation,
    png: Buffer,
    isPrivate: boolean,
  ): Promise<string | undefined> {
    const { conversation } = this;
    const { chartLinks, log } = this.services;
    const {
      command,
      reply: { chart },
    } = presentation.answer;
    const url = chart && chartLinks?.urlFor(chart);

    const byUpload = async () => {
      const id = await uploadChart(
        conversation.client,
        png,
        `${command}.png`,
        chart?.alt ?? "",
      ).catch((cause) => {
        // Nobody sees an upload, so even one that timed out may be given up on.
        throw new Error("The upload failed", { cause });
      });
      const message = answerMessage(presentation, { slack_file: { id } });
      await pRetry(() => post(conversation, message, isPrivate), {
        ...UNTIL_PROCESSED,
        shouldRetry: ({ error }) => slackError(error) === "invalid_blocks",
      });
    };
    const byLink =
      url !== undefined &&
      url.length <= MAX_IMAGE_URL_CHARACTERS &&
      (() => reply(conversation, answerMessage(presentation, { image_url: url }), isPrivate));

    let hint = HINTS.noChart;
    // An upload outlives this server, which suits a pin. A private message is known to show a link.
    for (const route of isPrivate ? present(byLink, byUpload) : present(byUpload, byLink)) {
      try {
        await route();
        return undefined;
      } catch (err) {
        if (isTimeout(err)) throw err;
        if (NOT_A_MEMBER.includes(slackError(err))) hint = HINTS.invite;
        else log.warn({ err }, "Slack refused a chart");
      }
    }
    return hint;
  }

  private async deliverFile(
    attachment: Attachment,
    isPrivate: boolean,
  ): Promise<string | undefined> {
    try {
      return HINTS[await shareFile(this.conversation, attachment, isPrivate)];
    } catch (err) {
      this.services.log.warn({ err }, "Slack refused a file");
      return HINTS.noFile;
    }
  }
}

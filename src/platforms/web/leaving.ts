import type { Response } from "express";

/** Aborted if the visitor hangs up before the response is sent. */
export function leaving(response: Response): AbortSignal {
  const controller = new AbortController();
  response.once("close", () => response.writableEnded || controller.abort());
  return controller.signal;
}

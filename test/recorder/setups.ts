import { BLANK_SETUP, readSetup, type SetupTexts } from "../../src/recorder/setup.ts";

export const setupWith = (texts: Partial<SetupTexts> = {}) =>
  readSetup({ ...BLANK_SETUP, ...texts });

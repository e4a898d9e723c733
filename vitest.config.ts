import { defineConfig } from "vitest/config";

// A guard against hangs on a busy machine. No test asserts on speed.
const timeouts = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: ["test/system/**"],
          ...timeouts,
        },
      },
      // These need Chromium or PostgreSQL.
      { test: { name: "system", include: ["test/system/**/*.test.ts"], ...timeouts } },
    ],
  },
});

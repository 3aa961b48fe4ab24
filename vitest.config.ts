import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// No test is timed: the limits only stop a hang.
const limits = { testTimeout: 180_000, hookTimeout: 180_000 };
const setupFiles = ["test/support/seed.ts"];

export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/system/**"],
          // Loading every family anew for each file would take longer than most files' tests.
          isolate: false,
          setupFiles,
          ...limits,
        },
      },
      {
        test: {
          name: "system",
          include: ["test/system/**/*.test.ts"],
          globalSetup: ["test/support/shared-folder.ts"],
          setupFiles,
          ...limits,
        },
      },
    ],
  },
});

import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// No test is timed: the limits only stop a hang.
const limits = { testTimeout: 180_000, hookTimeout: 180_000 };
const setupFiles = ["test/support/seed.ts"];

// Extra certificates cost each start of Node more than all else that it does, and only npm needs them.
const env = {
  NODE_EXTRA_CA_CERTS: "",
  CERTIFICATES_FOR_NPM: process.env.NODE_EXTRA_CA_CERTS ?? "",
};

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
          env,
          ...limits,
        },
      },
      {
        test: {
          name: "system",
          include: ["test/system/**/*.test.ts"],
          globalSetup: ["test/support/shared-folder.ts"],
          setupFiles,
          env,
          ...limits,
        },
      },
    ],
  },
});

import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { V8_FLAGS } from "./test/support/v8-flags.ts";

const shared = {
  // No test is timed: the limits only stop a hang.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  setupFiles: ["test/support/typescript.mjs", "test/support/seed.ts"],
  // Loading every family anew for each file would take longer than most files' tests.
  isolate: false,
  // Vite's runner turns each use of an import into a call, which slows the searches by a quarter.
  experimental: { viteModuleRunner: false, nodeLoader: false },
  execArgv: V8_FLAGS,
  // Extra certificates cost each start of Node more than all else that it does, and only npm needs them.
  env: { NODE_EXTRA_CA_CERTS: "", CERTIFICATES_FOR_NPM: process.env.NODE_EXTRA_CA_CERTS ?? "" },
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
          ...shared,
        },
      },
      {
        test: {
          name: "system",
          include: ["test/system/**/*.test.ts"],
          globalSetup: ["test/support/shared-folder.mjs"],
          ...shared,
        },
      },
    ],
  },
});

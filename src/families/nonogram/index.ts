import type { Family } from "../../kit/family.ts";
import { commands } from "./commands/index.ts";

export const nonogram: Family = {
  name: "nonogram",
  checkers: async () => Object.values(await import("./check/index.ts")),
  kinds: async () => (await import("./kinds.ts")).kinds,
  formats: async () => (await import("./formats/index.ts")).formats,
  commands,
};

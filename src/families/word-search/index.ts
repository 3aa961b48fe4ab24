import type { Family } from "../../kit/family.ts";

export const wordSearch: Family = {
  name: "word-search",
  checkers: async () => Object.values(await import("./check/index.ts")),
  kinds: async () => (await import("./kinds.ts")).kinds,
  formats: async () => (await import("./formats/index.ts")).formats,
};

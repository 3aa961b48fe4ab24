import { choice } from "../../../kit/params.ts";
import { valueFlag } from "../../../terminal/flags.ts";

export const agilityFlag = valueFlag(
  "agility",
  choice(["unlimited", "limited"]),
  "unlimited (the default), or limited to one shift or turn per row fallen",
);

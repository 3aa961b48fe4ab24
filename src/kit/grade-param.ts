import { GRADES } from "../proof/record.ts";
import { choice } from "./params.ts";

export const gradeParam = choice(GRADES)
  .optional()
  .describe("easy, medium or hard; left out, any grade is taken");

import { loadKernel } from "../../../io/kernel.ts";
import { defineCommand, EXIT } from "../../../kit/command.ts";
import { UserError } from "../../../kit/errors.ts";
import { source, wholeNumber } from "../../../kit/params.ts";
import { jsonFlag, valueFlag } from "../../../terminal/flags.ts";
import { MOST_GENERATIONS } from "../engine/kernel.ts";
import { universeOf } from "../engine/universe.ts";
import { withPattern, withPatternFile } from "./flags.ts";
import { printPattern, toFlag } from "./print.ts";

const ANIMATED_GENERATIONS = 100;

export const command = defineCommand({
  options: (yargs) =>
    withPatternFile(yargs)
      .options({
        generations: valueFlag(
          "generations",
          wholeNumber(0, MOST_GENERATIONS),
          `How many to run; default: 0, or ${ANIMATED_GENERATIONS} for pictures, or until Ctrl-C if live`,
        ),
        to: toFlag,
        json: jsonFlag,
        live: { type: "boolean", describe: "Play it in the terminal" },
        gif: valueFlag("gif", source(), "Save an animation in this file"),
        frames: valueFlag("frames", source(), "Save a PNG of each frame in this folder"),
        every: valueFlag(
          "every",
          wholeNumber(1, MOST_GENERATIONS),
          "Generations a frame; default: 1",
        ),
        fps: valueFlag("fps", wholeNumber(1, 50), "Frames a second; default: 10"),
        scale: valueFlag(
          "scale",
          wholeNumber(1, 64),
          "Pixels a cell; default: what suits a screen",
        ),
        force: { type: "boolean", describe: "Replace pictures that are already there" },
      })
      .conflicts("live", ["gif", "frames", "json", "to"]),
  run: (args) =>
    withPattern(args, async (pattern) => {
      const { every = 1, fps = 10 } = args;
      const kernel = loadKernel("life");
      if (args.live) {
        if (!process.stdout.isTTY) {
          throw new UserError("it needs a terminal. Use --gif for a file.", { key: "--live" });
        }
        const { play } = await import("./live.ts");
        await play(pattern, kernel, {
          generations: args.generations ?? MOST_GENERATIONS,
          every,
          fps,
        });
        return EXIT.done;
      }
      const isAnimated = args.gif !== undefined || args.frames !== undefined;
      const generations = args.generations ?? (isAnimated ? ANIMATED_GENERATIONS : 0);
      if (isAnimated) {
        const { saveAnimation } = await import("./animation.ts");
        await saveAnimation(pattern, kernel, { generations, every, fps }, args);
      }
      const universe = universeOf(pattern, kernel);
      universe.step(generations);
      await printPattern({ ...pattern, cells: universe.cells() }, generations, args);
      return EXIT.done;
    }),
});

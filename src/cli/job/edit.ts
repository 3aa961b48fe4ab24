import { once } from "node:events";
import { defineCommand, EXIT } from "../../kit/command.ts";
import { wholeNumber } from "../../kit/params.ts";
import { openBrowser } from "../../terminal/browser.ts";
import { valueFlag } from "../../terminal/flags.ts";
import { printMessage, printResult } from "../../terminal/output.ts";
import { stopSignal } from "../../terminal/signals.ts";
import { catalogue } from "../catalogue.ts";
import { folderArgument } from "./flags.ts";

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional("folder", folderArgument)
      .options({
        port: valueFlag(
          "port",
          wholeNumber(0, 65_535),
          "The port to listen on; default: a free one",
        ),
        open: { type: "boolean", describe: "--no-open only prints the address" },
      })
      .example("$0 edit out/winter-2027", "Leaf through the book, and change what you see"),
  async run({ folder, port = 0, open = true }) {
    const [{ Editor }, { serveEditor }] = await Promise.all([
      import("../../edit/editor.ts"),
      import("../../edit/server.ts"),
    ]);
    const editor = await Editor.open(catalogue, folder);
    try {
      const server = await serveEditor(editor, port, (bug) => console.error(bug));
      const stopped = once(stopSignal(), "abort");
      await printResult(server.url);
      printMessage("The editor is at this address. Each change is saved at once. Ctrl-C ends it.");
      if (open) openBrowser(server.url);
      await stopped;
      await server.close();
      return EXIT.done;
    } finally {
      editor.close();
    }
  },
});

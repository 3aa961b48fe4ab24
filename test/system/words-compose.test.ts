import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { checkRecord } from "../../src/check.ts";
import { CLI, scratch } from "../support/cli.ts";

const LIST = Buffer.from(
  "Wort;Frage\r\nElefant;Dickhäuter\r\nTiger;Gestreifte Katze\r\nEule;",
  "latin1",
);

/** Runs `crossword compose` in a tmux server of its own. */
function terminal(folder: string) {
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-S", join(folder, "socket"), "-f", "/dev/null", "-u", ...args], {
      encoding: "utf8",
    });
  const command = [
    process.execPath,
    CLI,
    ..."crossword compose --words tiere.csv --language de --seed 1".split(" "),
  ];
  tmux(
    "new-session",
    "-d",
    "-x",
    "100",
    "-y",
    "50",
    "-c",
    folder,
    "sh",
    "-c",
    '"$@"; echo "exit $?"; read _',
    "sh",
    ...command,
  );
  onTestFinished(() => void tmux("kill-server"));
  const screen = () => tmux("capture-pane", "-p").trimEnd();
  /** Waits until the screen ends with `text`, or with it and a prompt. */
  const shows = (text: string) =>
    expect
      .poll(() => screen().replace(/\n>$/, "").slice(-text.length), { timeout: 60_000 })
      .toBe(text);
  const press = (...keys: string[]) => tmux("send-keys", ...keys);
  return {
    screen,
    shows,
    press,
    async answer(line: string, reply: string) {
      if (line !== "") press("-l", line);
      press("Enter");
      await shows(reply);
    },
  };
}

test("a user accepts, rejects, undoes, moves and suggests words, and gets a verified record", async () => {
  const folder = scratch({ "tiere.csv": LIST });
  const { screen, shows, press, answer } = terminal(folder);
  await shows("  e l e f a n t\n\n0 im Gitter. Vorschlag: ELEFANT waagerecht - Dickhäuter");
  await answer("", "1 im Gitter. Vorschlag: TIGER senkrecht - Gestreifte Katze");
  expect(screen()).toMatch(/E L E F A N T\n.* r\b|E L E F A N T\n.* i\b/);
  await answer("n", "1 im Gitter. Vorschlag: EULE senkrecht");
  await answer("u", "1 im Gitter. Vorschlag: TIGER senkrecht - Gestreifte Katze");
  press("-l", "Bäx");
  press("BSpace");
  await answer("r", "1 im Gitter. Vorschlag: BAER senkrecht");
  const place = screen().split("\n").slice(-8).join("\n");
  await answer("m", "1 im Gitter. Vorschlag: BAER senkrecht");
  await expect.poll(() => screen().split("\n").slice(-8).join("\n")).not.toBe(place);
  await answer("j", "Frage zu BAER:");
  await answer("Petz; groß", "2 im Gitter. Vorschlag: TIGER senkrecht - Gestreifte Katze");
  writeFileSync(join(folder, "crossword.jsonl"), "made meanwhile");
  await answer("done", "crossword-2.jsonl\nexit 0");

  const added = Buffer.from('\r\nBär;"Petz; groß"\r\n', "latin1");
  expect(readFileSync(join(folder, "tiere.csv"))).toEqual(Buffer.concat([LIST, added]));
  expect(readFileSync(join(folder, "crossword.jsonl"), "utf8")).toBe("made meanwhile");
  const record = JSON.parse(readFileSync(join(folder, "crossword-2.jsonl"), "utf8"));
  expect(checkRecord(record).status).toBe("verified");
  expect(record.puzzle).toMatchObject({
    across: [{ clue: "Dickhäuter" }],
    down: [{ clue: "Petz; groß" }],
  });
});

test.each([
  ["C-c", "Es wurde kein Rätsel gespeichert.\nexit 1", false],
  ["C-d", "crossword.jsonl\nexit 0", true],
])("%s ends the dialogue", async (key, ending, isWritten) => {
  const folder = scratch({ "tiere.csv": LIST });
  const { shows, press, answer } = terminal(folder);
  await shows("Vorschlag: ELEFANT waagerecht - Dickhäuter");
  await answer("j", "Vorschlag: TIGER senkrecht - Gestreifte Katze");
  await answer("j", "Vorschlag: EULE senkrecht");
  press(key);
  await shows(ending);
  expect(existsSync(join(folder, "crossword.jsonl"))).toBe(isWritten);
});

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makeMaze } from "../families/maze/support.ts";
import { CLI, scratch } from "../support/cli.ts";

const PATIENCE = { timeout: 40_000, interval: 50 };
/** The snake's green, as tmux reports it in the upper or lower half of a character. */
const SNAKE = /[34]8;5;34m/;

/** Runs `maze solve --animate` on a 12 x 12 maze, in a tmux server of its own. */
function animateIn(columns: number, rows: number, seconds: number) {
  const record = makeMaze({ grade: "hard", width: 12, height: 12 });
  const folder = scratch({ "maze.json": JSON.stringify(record) });
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(folder, "socket"), ...args], {
      encoding: "utf8",
    });
  const solve = [
    process.execPath,
    CLI,
    "maze",
    "solve",
    "maze.json",
    "--animate",
    "--seconds",
    `${seconds}`,
  ];
  const shell = ["sh", "-c", 'trap : INT; echo above; "$@"; echo "exit $?"; read line', "sh"];
  tmux("new-session", "-d", "-c", folder, "-x", `${columns}`, "-y", `${rows}`, ...shell, ...solve);
  onTestFinished(() => void tmux("kill-server"));
  return { tmux, screen: (...flags: string[]) => tmux("capture-pane", "-p", "-J", ...flags) };
}

/** 25 x 25 pixels, two to a character. */
const BOARD = Array(13).fill("▀".repeat(25));

const linesOf = (screen: string) =>
  screen
    .trimEnd()
    .split("\n")
    .map((line) => line.trimEnd());

test("in a terminal the snake moves on one board, and leaves the lines above it alone", async () => {
  const { screen } = animateIn(80, 24, 3);
  const frames = new Set<string>();
  await expect.poll(() => [...frames.add(screen("-e"))].join(), PATIENCE).toContain("exit 0");
  expect([...frames].filter((frame) => SNAKE.test(frame)).length).toBeGreaterThan(2);
  expect(linesOf(screen())).toEqual([
    "above",
    ...BOARD,
    expect.stringMatching(/^The search took \d+ steps on and \d+ back/),
    expect.stringMatching(/^The shortest route/),
    "exit 0",
  ]);
});

test("Ctrl-C stops it, and leaves the terminal its own colours", async () => {
  const { tmux, screen } = animateIn(80, 24, 120);
  await expect.poll(() => screen("-e"), PATIENCE).toMatch(SNAKE);
  tmux("send-keys", "C-c");
  await expect.poll(screen, PATIENCE).toContain("exit 130");
  expect(linesOf(screen()).slice(0, 14)).toEqual(["above", ...BOARD]);
  expect(screen("-e", "-S", "14")).not.toContain(";5;");
});

test("a terminal that is too small is told the size that it needs", async () => {
  const { screen } = animateIn(80, 10, 3);
  await expect.poll(screen, PATIENCE).toContain("exit 2");
  expect(screen()).toContain("needs a terminal of 25 x 14, and this one is 80 x 10");
});

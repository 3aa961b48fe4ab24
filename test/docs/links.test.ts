import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked, type Token } from "marked";
import { expect, test } from "vitest";
import { ROOT } from "../support/cli.ts";

const PAGES = readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join("docs", name))
  .concat("README.md");

const parsed = new Map<string, Token[]>();

/** Markdown is parsed, not searched, so that a link in an example does not count. */
function tokensOf(file: string): Token[] {
  if (!parsed.has(file)) {
    const tokens: Token[] = [];
    marked.walkTokens(marked.lexer(readFileSync(file, "utf8")), (token) => void tokens.push(token));
    parsed.set(file, tokens);
  }
  return parsed.get(file);
}

/** As GitHub names a heading: in lower case, without punctuation, and with a dash for each space. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const file = path ? join(ROOT, dirname(page), path) : join(ROOT, page);
  if (!existsSync(file)) return false;
  return (
    !anchor ||
    tokensOf(file).some((token) => token.type === "heading" && anchorOf(token.text) === anchor)
  );
}

test("every relative link in the manual leads to a file, and every anchor to a heading", () => {
  const links = PAGES.flatMap((page) =>
    tokensOf(join(ROOT, page))
      .flatMap((token) => (token.type === "link" || token.type === "image" ? [token.href] : []))
      .filter((link) => !/^[a-z]+:/.test(link))
      .map((link) => ({ page, link })),
  );
  expect(links).toContainEqual({ page: "README.md", link: "docs/config.md" });
  expect(links.filter(({ page, link }) => !resolves(page, link))).toEqual([]);
});

test("a missing file or heading is noticed", () => {
  const links = ["config.md#ramps", "#ramps", "config.md#rumps", "konfig.md"];
  expect(links.map((link) => resolves("docs/config.md", link))).toEqual([true, true, false, false]);
});

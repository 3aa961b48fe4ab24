/** Markdown as the few things that a page of a book can hold. What it cannot hold is refused. */

import { decodeHTMLStrict } from "entities";
import { Marked, type MarkedToken, type Token, type Tokens } from "marked";
import { UserError } from "../../kit/errors.ts";
import { type Emphasis, plainText, type RichText, type Span } from "./rich-text.ts";

export type Prose =
  | { readonly type: "heading"; readonly depth: number; readonly spans: RichText }
  /** `depth` counts the lists and quotations around it. A list's item starts with a `marker`. */
  | {
      readonly type: "paragraph";
      readonly spans: RichText;
      readonly depth: number;
      readonly marker?: "bullet" | number;
    };

export interface Picture {
  readonly type: "picture";
  readonly file: string;
  /** Of the page's width. */
  readonly share?: number;
  readonly caption?: string;
}

/** `line` is where it starts in the file. */
export type Element = { readonly line: number } & (
  | Prose
  | Picture
  | { readonly type: "qr"; readonly content: string; readonly caption?: string }
  | { readonly type: "writing-line" }
  | { readonly type: "divider" }
);

/** Underscores that stand for a line to write on. */
export const BLANK = /_{4,}/;
/** Lines that are all shorter were broken on purpose, as in a dedication, not by an editor. */
const SHORT_LINE = 50;
/** After a picture, as in Pandoc. */
const WIDTH = /^\{\s*width\s*=\s*"?(\d+)\s*%"?\s*\}/;

/** Markdown would take two blanks on one line for emphasis. */
const MARKDOWN = new Marked({
  extensions: [
    {
      name: "blank",
      level: "inline",
      start: (source) => BLANK.exec(source)?.index,
      tokenizer(source) {
        const raw = source.startsWith("____") ? BLANK.exec(source)?.[0] : undefined;
        return raw ? { type: "text", raw, text: raw } : undefined;
      },
    },
  ],
});

interface Context extends Emphasis {
  readonly line: number;
  readonly depth: number;
}

export function parseMarkdown(text: string): Element[] {
  // Some keyboards slip an unbreakable space in after a #.
  const clean = text.normalize("NFC").replace(/^( *(?:#+|[-*+>]|\d+\.))\u00a0/gm, "$1 ");
  try {
    return blocksOf(MARKDOWN.lexer(clean), { line: 1, depth: 0 });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UserError("its lists, quotations or emphasis are nested too deeply. Simplify it.");
  }
}

/** Each token with the line that it starts on. */
function* numbered<Each extends Token>(
  tokens: readonly Each[],
  context: Context,
): Generator<[Each, Context]> {
  let { line } = context;
  for (const token of tokens) {
    yield [token, { ...context, line }];
    line += token.raw.split("\n").length - 1;
  }
}

function blocksOf(tokens: readonly Token[], context: Context): Element[] {
  return [...numbered(tokens, context)].flatMap(([token, at]) => blockOf(token as MarkedToken, at));
}

function blockOf(token: MarkedToken, context: Context): Element[] {
  const { line, depth } = context;
  switch (token.type) {
    case "space":
    case "def":
      return [];
    case "heading":
      return paragraphsOf(token.tokens, context).map((element) =>
        element.type === "paragraph"
          ? { ...element, type: "heading", depth: token.depth }
          : element,
      );
    case "paragraph":
    case "text":
      return paragraphsOf(token.tokens ?? [token], context);
    case "code":
      // Mostly a dedication that was indented to centre it.
      return paragraphsOf(MARKDOWN.Lexer.lexInline(token.text, MARKDOWN.defaults), context);
    case "blockquote":
      return blocksOf(token.tokens, { ...context, depth: depth + 1, italic: true });
    case "list":
      return itemsOf(token, context);
    case "hr":
      return [{ type: token.raw.includes("_") ? "writing-line" : "divider", line }];
    case "table":
      throw new UserError("a table cannot be printed. Write it as a list.", { line });
    default:
      return paragraphsOf([token], context);
  }
}

function itemsOf({ items, ordered, start }: Tokens.List, context: Context): Element[] {
  return [...numbered(items, context)].flatMap(([item, at], index) => {
    const marker = ordered ? Number(start) + index : "bullet";
    return blocksOf(item.tokens, { ...at, depth: at.depth + 1 }).map(
      (element, place): Element =>
        place === 0 && element.type === "paragraph" ? { ...element, marker } : element,
    );
  });
}

/** A picture stands alone, so it parts the text around it. */
function paragraphsOf(tokens: readonly Token[], context: Context): Element[] {
  const { line, depth } = context;
  const elements: Element[] = [];
  let spans: Span[] = [];
  const endParagraph = (): void => {
    const lines = plainText(spans).trim().split("\n");
    const isWrapped = lines.slice(0, -1).some(({ length }) => length >= SHORT_LINE);
    const broken = (text: string): string =>
      (isWrapped ? text.replaceAll("\n", " ") : text).replaceAll(HARD_BREAK, "\n");
    const set = spans.map((span) => ({ ...span, text: broken(span.text) }));
    if (plainText(set).trim()) elements.push({ type: "paragraph", spans: set, depth, line });
    spans = [];
  };
  for (const piece of inlinesOf(tokens, context)) {
    const last = elements.at(-1);
    if ("type" in piece) {
      endParagraph();
      elements.push(piece);
    } else if (last?.type === "picture" && spans.length === 0 && piece.text.startsWith("{")) {
      elements[elements.length - 1] = { ...last, share: shareIn(piece.text, last.line) };
      spans.push({ ...piece, text: piece.text.replace(WIDTH, "") });
    } else spans.push(piece);
  }
  endParagraph();
  return elements;
}

function shareIn(text: string, line: number): number {
  const percent = Number(WIDTH.exec(text)?.[1]);
  if (percent >= 1 && percent <= 100) return percent / 100;
  throw new UserError("write a picture's width as {width=40%}, from 1% to 100%.", { line });
}

/** Unicode's line separator, which stands for a break that holds however long the lines are. */
const HARD_BREAK = "\u2028";

function inlinesOf(tokens: readonly Token[], context: Context): (Span | Element)[] {
  return [...numbered(tokens, context)].flatMap(([token, at]) =>
    inlineOf(token as MarkedToken, at),
  );
}

function inlineOf(token: MarkedToken, context: Context): (Span | Element)[] {
  const { bold, italic, line } = context;
  const span = (text: string): Span[] => [{ text, bold, italic }];
  switch (token.type) {
    case "strong":
      return inlinesOf(token.tokens, { ...context, bold: true });
    case "em":
      return inlinesOf(token.tokens, { ...context, italic: !italic || undefined });
    case "text":
      return span(decodeHTMLStrict(token.text));
    case "escape":
    case "codespan":
      return span(token.text);
    case "br":
      return span(HARD_BREAK);
    case "link": {
      // Paper cannot be clicked, so a link shows its address.
      const address = token.href.includes(token.text) ? [] : span(` (${token.href})`);
      return [...inlinesOf(token.tokens, context), ...address];
    }
    case "image":
      return imageOf(token, context);
    case "html":
      if (/^<br\s*\/?>$/i.test(token.raw.trim())) return span(HARD_BREAK);
      if (token.raw.replace(/<!--.*?-->/gs, "").trim() === "") return [];
      throw new UserError("HTML cannot be printed. Use Markdown, or write \\< for a <.", { line });
    default:
      return span(token.raw);
  }
}

/** A code's words are its caption, but a picture's only stand in for it. */
function imageOf({ href, tokens, title }: Tokens.Image, context: Context): Element[] {
  const { line } = context;
  const content = /^qr:(.*)/is.exec(href)?.[1];
  if (content === undefined)
    return [{ type: "picture", file: href, line, caption: title ?? undefined }];
  const caption = plainText(inlinesOf(tokens, context).filter((it): it is Span => "text" in it));
  return [{ type: "qr", content, line, caption: title ?? caption }];
}

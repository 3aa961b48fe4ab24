/**
 * Serves an editor to the browser of this machine. Every path starts with a secret token, and no
 * path ever names a file: it serves its own page, and the downloads that the editor lists.
 */

import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { z } from "zod";
import { gather, MEGABYTE } from "../io/files.ts";
import { bundledTypeface } from "../io/fonts.ts";
import { packagePath } from "../io/package-path.ts";
import { UserError } from "../kit/errors.ts";
import { digest } from "../kit/hash.ts";
import type { Editor } from "./editor.ts";
import type { Change } from "./protocol.ts";
import { quoted, sentence } from "./wording.ts";

const LOOPBACK = "127.0.0.1";
/** In milliseconds, how long a silent tab counts as open. A hidden one may ask only once a minute. */
const TAB_LIFE = { visible: 5000, hidden: 70_000 };

const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; " +
    "img-src blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

const TYPES: Readonly<Record<string, string>> = {
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  css: "text/css; charset=utf-8",
  ttf: "font/ttf",
  pdf: "application/pdf",
  png: "image/png",
  json: "application/json",
  txt: "text/plain; charset=utf-8",
};

const built = (name: string) => (): Promise<Buffer> =>
  readFile(packagePath(`dist/assets/editor/${name}`));
const ASSETS = new Map<string, () => Buffer | Promise<Buffer>>([
  ...["index.html", "main.js", "style.css"].map((name) => [name, built(name)] as const),
  ["regular.ttf", () => bundledTypeface().regular],
  ["bold.ttf", () => bundledTypeface().bold],
]);

const string = z.string();
const value = z.union([string, z.boolean()]);
const step = string.optional();
const changeSchema: z.ZodType<Change> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("text"),
    id: string,
    entry: string,
    value: string,
    was: string,
    step,
  }),
  z.object({ type: z.literal("setting"), key: string, value, was: value, step }),
  z.object({ type: z.literal("replace"), id: string }),
  z.object({ type: z.literal("block"), word: string }),
  z.object({ type: z.enum(["undo", "redo"]), step: string }),
  z.object({ type: z.enum(["accept", "detach"]) }),
]);

export interface EditorServer {
  /** With its token. */
  readonly url: string;
  close(): Promise<void>;
}

interface Reply {
  readonly status?: number;
  readonly type: string;
  readonly body: string | Buffer;
  readonly headers?: Readonly<Record<string, string>>;
}

type Route = (query: Readonly<Record<string, string>>, request: IncomingMessage) => unknown;

/** Port 0 is any that is free. `onBug` hears of each error that is not the user's. */
export async function serveEditor(
  editor: Editor,
  port: number,
  onBug: (error: unknown) => void,
): Promise<EditorServer> {
  const token = randomBytes(24).toString("base64url");
  const routes = routesOf(editor);

  async function reply(request: IncomingMessage): Promise<Reply> {
    const [path, search] = (request.url ?? "").split(/\?(.*)/s);
    const [, given = "", ...rest] = path.split("/");
    if (!isOwn(request) || !timingSafeEqual(digest(given), digest(token))) {
      return refusal(
        403,
        "Open the address that `puzzlepress edit` printed when it was last started.",
      );
    }
    if (rest.length === 0) return { ...refusal(308, ""), headers: { location: `/${token}/` } };
    const name = rest.join("/") || "index.html";
    const query = Object.fromEntries(new URLSearchParams(search));
    const route = routes.get(`${request.method} ${name}`);
    if (route) return json(200, await route(query, request));
    const asset = request.method === "GET" && ASSETS.get(name);
    if (asset) return { type: typeOf(name), body: await asset() };
    const file = request.method === "GET" && name === "download" && editor.download(query.name);
    if (!file) return refusal(404, "There is nothing here.");
    const headers = {
      "content-disposition": `attachment; filename*=UTF-8''${encodeURIComponent(query.name)}`,
    };
    return { type: typeOf(file), body: await readFile(file), headers };
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const {
      status = 200,
      type,
      body,
      headers,
    } = await reply(request).catch((error): Reply => {
      if (error instanceof UserError) return json(422, { message: messageOf(error) });
      onBug(error);
      return json(500, { message: `This is a bug of Puzzlepress. Please report it: ${error}` });
    });
    response.writeHead(status, { ...HEADERS, ...headers, "content-type": type }).end(body);
  }

  const server = createServer(handle).listen(port, LOOPBACK);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE" && error.code !== "EACCES") throw error;
    throw new UserError(`port ${port} is not free. Choose another, or leave this out.`, {
      key: "--port",
    });
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${token}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

function routesOf(editor: Editor): Map<string, Route> {
  const tabs = new Map<string, number>();
  const routes: Record<string, Route> = {
    async "GET status"({ tab, sight }) {
      const now = performance.now();
      if (tab) tabs.set(tab, now + (sight === "hidden" ? TAB_LIFE.hidden : TAB_LIFE.visible));
      for (const [other, until] of tabs) if (until < now) tabs.delete(other);
      return { ...(await editor.status()), tabs: tabs.size };
    },
    "POST leave": ({ tab }) => tabs.delete(tab),
    "GET book": ({ pdf }) => editor.book(pdf),
    "GET page": ({ pdf, page }) => editor.page(pdf, Number(page)),
    "GET puzzle": ({ number }) => editor.puzzle(Number(number)),
    "GET clues": ({ id, entry }) => editor.clues(id, entry),
    "GET holders": ({ word = "" }) => editor.holders(word),
    "GET findings": () => editor.findings(),
    "GET files": () => editor.files(),
    "POST change": async (_, request) => editor.change(await changeIn(request)),
    "POST print": async () => (await editor.print()).status,
  };
  return new Map(Object.entries(routes));
}

/** Another site can make a browser send a request here, but not with our own Host and Origin. */
function isOwn({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? "" : `:${socket.localPort}`;
  const isLocal = host === `${LOOPBACK}${port}` || host === `localhost${port}`;
  return isLocal && (origin === undefined || origin === `http://${host}`);
}

async function changeIn(request: IncomingMessage): Promise<Change> {
  const text = (await gather(request, MEGABYTE)).toString();
  try {
    return changeSchema.parse(JSON.parse(text));
  } catch {
    throw new UserError("this is not a change that the editor knows.");
  }
}

/** The message stands beside its field, so it needs no key. Line 0 is a row that is not yet written. */
function messageOf({ reason, place: { file, line }, message }: UserError): string {
  return file && line !== 0 ? quoted(message) : sentence(reason);
}

function typeOf(name: string): string {
  return TYPES[name.slice(name.lastIndexOf(".") + 1)];
}

function json(status: number, data: unknown): Reply {
  return { status, type: TYPES.json, body: JSON.stringify(data) };
}

function refusal(status: number, body: string): Reply {
  return { status, type: TYPES.txt, body };
}

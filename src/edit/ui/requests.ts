/** Asking the editor. Paths are relative, so each carries the token of the page's own address. */

import { useEffect, useState } from "preact/hooks";

type Query = Readonly<Record<string, string | number | undefined>>;

export const UNREACHABLE = "The editor has stopped, so nothing more can be saved.";

export function address(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, String(value)]],
  );
  return `${path}?${new URLSearchParams(given)}`;
}

/** Rejects with a message for the user. */
export async function ask<Answer>(url: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(url, init).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (!response?.ok || answer === undefined) throw new Error(answer?.message ?? UNREACHABLE);
  return answer;
}

export interface Asked<Answer> {
  /** The last answer stays until the next comes, so that nothing flickers. */
  readonly answer?: Answer;
  readonly error?: string;
  /** Whether they belong to an earlier question. */
  readonly isOutdated: boolean;
}

/** Asks again for each `version`. With `delay`, what is only scrolled past is never asked for. */
export function useAsked<Answer>(
  url: string | undefined,
  version?: string,
  delay = 0,
): Asked<Answer> {
  const [asked, setAsked] = useState<{ answer?: Answer; error?: string; to?: string }>({});
  const to = `${url} ${version}`;
  useEffect(() => {
    if (url === undefined || version === undefined) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(() => {
      ask<Answer>(url, { signal }).then(
        (answer) => signal.aborted || setAsked({ answer, to }),
        ({ message }) => signal.aborted || setAsked((old) => ({ ...old, error: message, to })),
      );
    }, delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [url, version]);
  return { ...asked, isOutdated: asked.to !== to };
}

/** An address for `<img>`, in which no markup of an SVG can act. */
export function useImage(svg: string | undefined): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    if (svg === undefined) return setUrl(undefined);
    const made = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [svg]);
  return url;
}

/** The keys that work anywhere but in a field, where they have their usual meaning. */

import { useLayoutEffect } from "preact/hooks";
import type { Connection } from "./connection.ts";
import type { Position } from "./position.ts";

export function useKeys({ current, turnTo }: Position, connection: Connection): void {
  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
    const target = event.target as HTMLElement;
    if (altKey || target.matches("input[type=text], textarea")) return;
    if (ctrlKey || metaKey) {
      if (!/^[zy]$/i.test(key)) return;
      void connection.retrace(shiftKey || key === "y" ? "redo" : "undo");
    } else {
      const sideways = { ArrowLeft: current - 1, ArrowRight: current + 1 };
      const others = { PageUp: current - 1, PageDown: current + 1, Home: 0, End: Infinity };
      const turns: Record<string, number> = target.closest("aside")
        ? sideways
        : { ...sideways, ...others };
      if (!(key in turns) || target.matches("select")) return;
      // The page that holds the focus is about to go.
      if (target.closest(".leaves, .thumbnails"))
        document.querySelector<HTMLElement>(".leaves")?.focus();
      turnTo(turns[key]);
    }
    event.preventDefault();
  }
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

/** A column of equal rows, of which only those in sight exist. So a thick book costs no more than a thin one. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Scroller {
  readonly ref: { current: HTMLElement | null };
  readonly width: number;
  readonly height: number;
  readonly top: number;
  onScroll(): void;
}

export function useScroller(): Scroller {
  const ref = useRef<HTMLElement>(null);
  const [box, setBox] = useState({ width: 0, height: 0, top: 0 });
  const measure = (): void => {
    const {
      offsetWidth: width = 0,
      offsetHeight: height = 0,
      scrollTop: top = 0,
    } = ref.current ?? {};
    setBox({ width, height, top });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return { ref, ...box, onScroll: measure };
}

/** With one more on either side. */
export function rowsInSight({ top, height }: Scroller, rowHeight: number, count: number): number[] {
  if (height === 0) return [];
  const first = Math.max(0, Math.floor(top / rowHeight) - 1);
  const last = Math.min(count, Math.ceil((top + height) / rowHeight) + 1);
  return Array.from({ length: Math.max(0, last - first) }, (_, at) => first + at);
}

export function px(length: number): string {
  return `${length}px`;
}

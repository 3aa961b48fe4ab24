import type { ComponentChildren, JSX } from "preact";

const TABS = { puzzle: "Puzzle", book: "Book", findings: "To look at", files: "PDFs" };
export type Tab = keyof typeof TABS;

interface Props {
  readonly tab: Tab;
  /** How many things there are to look at. */
  readonly concerns: number;
  readonly children: ComponentChildren;
  onTab(tab: Tab): void;
}

export function Tabs({ tab, concerns, children, onTab }: Props): JSX.Element {
  const names = Object.keys(TABS) as Tab[];
  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.stopPropagation();
    const next = names[(names.indexOf(tab) + step) % names.length];
    onTab(next);
    document.getElementById(`tab-${next}`)?.focus();
  }
  return (
    <aside aria-label="Changes">
      <div role="tablist" aria-label="Panels" onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            type="button"
            role="tab"
            id={`tab-${name}`}
            aria-selected={name === tab}
            tabIndex={name === tab ? 0 : -1}
            onClick={() => onTab(name)}
          >
            {TABS[name]}{" "}
            {name === "findings" && concerns > 0 && <span class="count">{concerns}</span>}
          </button>
        ))}
      </div>
      <div key={tab} class="panel" role="tabpanel" aria-labelledby={`tab-${tab}`}>
        {children}
      </div>
    </aside>
  );
}

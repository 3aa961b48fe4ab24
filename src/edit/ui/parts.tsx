/** Small things that the panels share. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Field } from "./field.ts";

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  tick: "m4 12.5 5 5L20 6.5",
  warning: "M12 3 2 20h20zM12 10v4m0 3v.1",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  replace: "M20 11a8 8 0 0 0-14.5-4L4 9m0-5v5h5M4 13a8 8 0 0 0 14.5 4l1.5-2m0 5v-5h-5",
  close: "m6 6 12 12M18 6 6 18",
};

export function Icon({ name }: { readonly name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function Spinner(): JSX.Element {
  return <span class="spinner" aria-hidden="true" />;
}

interface ButtonProps {
  readonly class?: string;
  readonly icon?: keyof typeof ICONS;
  /** For a button that shows only its icon. */
  readonly label?: string;
  readonly title?: string;
  readonly isOff?: boolean;
  readonly children?: ComponentChildren;
  onClick(): void;
}

/** It keeps the focus when it goes off. A `disabled` one would send the keyboard back to the top. */
export function Button({
  icon,
  label,
  isOff,
  children,
  onClick,
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="plain"
      {...rest}
      aria-label={label}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** Scrolls an element into sight whenever it has something new to show. */
export function useSight<Shown extends Element>(news: unknown): { current: Shown | null } {
  const ref = useRef<Shown>(null);
  useEffect(() => {
    if (news) ref.current?.scrollIntoView({ block: "nearest" });
  }, [news]);
  return ref;
}

interface FaultProps {
  readonly id: string;
  readonly error?: string;
  readonly children?: ComponentChildren;
}

/** The message beside a field. `faulty` gives the field its attributes. */
export function Fault({ id, error, children }: FaultProps): JSX.Element | null {
  const ref = useSight<HTMLDivElement>(error);
  return error ? (
    <div class="fault" ref={ref}>
      <p id={`${id}-fault`} role="alert">
        {error}
      </p>
      {children}
    </div>
  ) : null;
}

interface FieldFaultProps {
  readonly id: string;
  readonly field: Field<string> | Field<string | boolean>;
}

/** With the two ways on from a text that was refused. */
export function FieldFault({ id, field }: FieldFaultProps): JSX.Element {
  const choice = (label: string, act: () => void): JSX.Element => (
    <Button
      class="link"
      onClick={() => {
        document.getElementById(id)?.focus();
        act();
      }}
    >
      {label}
    </Button>
  );
  return (
    <Fault id={id} error={field.error}>
      {field.hasDraft && choice("Save again", () => field.insist())}
      {field.hasDraft && choice("Discard", () => field.discard())}
    </Fault>
  );
}

export function faulty(
  id: string,
  error?: string,
): { id: string; "aria-invalid": boolean; "aria-describedby"?: string } {
  return { id, "aria-invalid": Boolean(error), "aria-describedby": error && `${id}-fault` };
}

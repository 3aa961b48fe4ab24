import type { JSX } from "preact";
import type { BookView, Setting } from "../protocol.ts";
import { BlockWord } from "./block-word.tsx";
import { type Field, useField } from "./field.ts";
import { FieldFault, faulty } from "./parts.tsx";

interface Props {
  readonly book: BookView;
  /** Turns to the cover. */
  onCover(): void;
}

export function BookPanel({ book, onCover }: Props): JSX.Element {
  return (
    <>
      {book.settings.map(({ title, settings }) => (
        <fieldset key={title} onFocusIn={title === "Cover" ? onCover : undefined}>
          <legend>{title}</legend>
          {settings.map((setting) => (
            <SettingField key={setting.key} setting={setting} />
          ))}
        </fieldset>
      ))}
      {book.hasWords && (
        <fieldset>
          <legend>Words</legend>
          <BlockWord />
        </fieldset>
      )}
    </>
  );
}

function SettingField({ setting }: { readonly setting: Setting }): JSX.Element {
  const { key, label, type } = setting;
  const field = useField(setting.value, (typed) => ({ type: "setting", key, ...typed }));
  return (
    <div class={`field ${type}`}>
      <label for={key}>{label}</label>
      <Control setting={setting} field={field} />
      <FieldFault id={key} field={field} />
    </div>
  );
}

interface ControlProps {
  readonly setting: Setting;
  readonly field: Field<string | boolean>;
}

function Control({
  setting: { key, type, placeholder, options = [] },
  field,
}: ControlProps): JSX.Element {
  const common = faulty(key, field.error);
  const value = String(field.shown);
  const listed = options.map((option) => <option value={option.value}>{option.label}</option>);
  switch (type) {
    case "switch":
      return (
        <input
          {...common}
          type="checkbox"
          checked={field.shown === true}
          onChange={(event) => field.choose(event.currentTarget.checked)}
        />
      );
    case "choice":
      return (
        <select
          {...common}
          value={value}
          onChange={(event) => field.choose(event.currentTarget.value)}
        >
          {listed}
        </select>
      );
    case "lines":
      return <textarea {...common} data-lines rows={5} value={value} {...field.typing} />;
    case "line":
      return (
        <>
          <input
            {...common}
            type="text"
            autocomplete="off"
            placeholder={placeholder}
            value={value}
            {...field.typing}
          />
          {options.length > 0 && (
            <span class="words">
              {options.map((option) => (
                <button
                  type="button"
                  aria-pressed={option.value === (value || placeholder)}
                  onClick={() => field.choose(option.value)}
                >
                  {option.label}
                </button>
              ))}
            </span>
          )}
        </>
      );
    case "colour":
      return (
        <span class="swatches">
          {options.map((option) => (
            <button
              type="button"
              style={{ background: option.value }}
              title={option.label}
              aria-label={option.label}
              aria-pressed={option.value === value}
              onClick={() => field.choose(option.value)}
            />
          ))}
          <span class="own">
            <input {...common} type="color" value={value || placeholder} {...field.typing} />
            Any other colour
          </span>
        </span>
      );
  }
}

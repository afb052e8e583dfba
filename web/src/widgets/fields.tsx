// The controls that a setting is made with.

import type { ComponentChild, ComponentChildren, HTMLAttributes, VNode } from "preact";
import { Button } from "./buttons.tsx";
import { Icon } from "./icon.tsx";
import { useWords } from "./words.ts";

export type Options<Value> = readonly (readonly [value: Value, text: string, locked?: boolean])[];

export const counts = (least: number, most: number): Options<number> =>
  Array.from({ length: most - least + 1 }, (_, at) => [least + at, String(least + at)]);

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  options: Options<Value>;
  /** Of "tabs", the open one is where focus starts. */
  kind?: "tabs" | "kinds" | "languages";
}

/** A row of buttons of which one is pressed. */
export const Choice = <Value,>({ label, options, value, onChange, kind }: ChoiceProps<Value>): VNode => (
  // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out as a row in every browser.
  <div class={`choice ${kind ?? ""}`} role="group" aria-label={label}>
    {options.map(([each, text, locked]) => (
      <Button
        key={text}
        class=""
        aria-pressed={each === value}
        aria-disabled={locked || undefined}
        first={kind === "tabs" && each === value}
        onClick={() => onChange(each)}
      >
        {locked ? [<Icon key="lock" name="lock" />, text] : text}
      </Button>
    ))}
  </div>
);

export function Switch({ label, value, onChange }: FieldProps<boolean>): VNode {
  const t = useWords();
  return (
    <Button
      class="switch"
      role="switch"
      aria-label={label}
      aria-checked={value}
      onClick={() => onChange(!value)}
    >
      <span aria-hidden="true">{t(value ? "common.on" : "common.off")}</span>
    </Button>
  );
}

/** From 0 to 1, shown as a percentage. */
export const Slider = ({ label, value, onChange }: FieldProps<number>): VNode => (
  <div class="slider">
    <input
      type="range"
      aria-label={label}
      step={5}
      data-nudge={10}
      value={Math.round(value * 100)}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber / 100)}
    />
    <span aria-hidden="true">{value.toLocaleString(useWords().locale, { style: "percent" })}</span>
  </div>
);

interface SettingProps extends HTMLAttributes<HTMLDivElement> {
  label: ComponentChild;
  hint?: string | false;
  children?: ComponentChildren;
}

/** As a <label> would, which cannot stand for a row of buttons. */
function workControl({ currentTarget }: Event): void {
  const control = (currentTarget as Element).nextElementSibling as HTMLElement | null;
  const target = control?.querySelector<HTMLElement>("input, [aria-pressed=true]") ?? control;
  target?.focus({ preventScroll: true });
  if (target === control) control?.click();
}

export const Setting = ({ label, hint, children, ...rest }: SettingProps): VNode => (
  <div class="setting" {...rest}>
    {/* biome-ignore lint/a11y: the keys and a screen reader go to the control itself. */}
    <div onClick={workControl}>
      {label}
      {hint && <small>{hint}</small>}
    </div>
    {children}
  </div>
);

// The frames that a screen can have.

import type { ComponentChild, ComponentChildren, HTMLAttributes, VNode } from "preact";
import { Button, Primary, Tool } from "./buttons.tsx";
import { useMenus } from "./menus.tsx";
import { useWords } from "./words.ts";

interface ScreenProps extends HTMLAttributes<HTMLDivElement> {
  kind: string;
  label: string;
}

/** A screen's outermost element. It can hold focus itself, so a click on its background keeps the keys here. */
export const Screen = ({ kind, label, ...rest }: ScreenProps): VNode => (
  <div class={`screen ${kind}`} role="dialog" aria-label={label} tabIndex={-1} {...rest} />
);

interface SheetProps {
  title: string;
  beside?: ComponentChild;
  /** The body has no controls, so it takes the arrow keys itself. */
  reading?: boolean;
  /** Another page starts at the top. */
  page?: string;
  children: ComponentChildren;
}

/** A full-height page with a heading, a way back, and a body that scrolls. */
export function Sheet({ title, beside, reading, page, children }: SheetProps): VNode {
  const pane = reading && ({ tabIndex: 0, role: "group", "aria-label": title } as const);
  return (
    <Screen kind="sheet" label={title}>
      <div class="page">
        <div class="heading">
          <Tool icon="back" label={useWords()("common.back")} onClick={useMenus().pop} />
          <h2>{title}</h2>
          {beside}
        </div>
        <div key={page} class="scroll" {...pane}>
          {children}
        </div>
      </div>
    </Screen>
  );
}

/** A small panel in the middle of the game. */
export const Dialog = ({
  kind = "",
  label,
  children,
  ...rest
}: Partial<ScreenProps> & { label: string }): VNode => (
  <Screen kind={`centred ${kind}`} label={label} {...rest}>
    <div class="panel scroll">
      <h2>{label}</h2>
      {children}
    </div>
  </Screen>
);

export type Answer = [label: string, act: () => void];

interface QuestionProps {
  title: string;
  text: ComponentChild;
  /** The first answer, which Escape also gives. It does nothing. */
  decline?: string;
  answers: (Answer | false)[];
}

/** Asks before something that cannot be undone. */
export function Question({ title, text, decline, answers }: QuestionProps): VNode {
  const [t, { pop }] = [useWords(), useMenus()];
  const answer = ([label, act]: Answer) => (
    <Button
      onClick={() => {
        pop();
        act();
      }}
    >
      {label}
    </Button>
  );
  return (
    <Dialog label={title}>
      <p class="dim">{text}</p>
      <div class="row">
        <Primary onClick={pop}>{decline ?? t("common.cancel")}</Primary>
        {answers.map((each) => each && answer(each))}
      </div>
    </Dialog>
  );
}

export type Figure = readonly [label: string, value: string];

export const Figures = ({ kind = "", entries }: { kind?: string; entries: (Figure | false)[] }): VNode => (
  <dl class={`figures ${kind}`}>
    {entries.map(
      (entry) =>
        entry && (
          <div key={entry[0]}>
            <dt>{entry[0]}</dt>
            <dd>{entry[1]}</dd>
          </div>
        ),
    )}
  </dl>
);

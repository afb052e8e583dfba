// Messages that come and go. They take no focus, and a screen reader announces them.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

const mostShown = 2;

export interface Headline {
  icon: IconName;
  text: string;
}

interface Notice {
  text: string;
  headline: Headline | undefined;
  timer: number;
}

const wholeText = ({ headline, text }: Omit<Notice, "timer">) => `${headline?.text ?? ""}${text}`;

export class Notices {
  readonly shown = signal<Notice[]>([]);
  readonly #lifetime: AbortSignal;

  constructor(lifetime: AbortSignal) {
    this.#lifetime = lifetime;
    lifetime.addEventListener("abort", () => this.#keep([]));
  }

  readonly say = (text: string, headline?: Headline): void => {
    if (this.#lifetime.aborted) return;
    const whole = wholeText({ text, headline });
    const end = () => this.#keep(this.shown.peek().filter((each) => each.timer !== timer));
    const timer = window.setTimeout(end, 3000 + 70 * whole.length);
    const others = this.shown.peek().filter((each) => wholeText(each) !== whole);
    this.#keep([...others, { text, headline, timer }].slice(-mostShown));
  };

  #keep(notices: Notice[]): void {
    for (const old of this.shown.peek()) if (!notices.includes(old)) clearTimeout(old.timer);
    this.shown.value = notices;
  }
}

export const Toasts = ({ notices }: { notices: Notices }): VNode => (
  <div role="status">
    {notices.shown.value.map(({ text, headline, timer }) => (
      <p key={timer} class="toast">
        {headline && (
          <b class="news">
            <Icon name={headline.icon} />
            {headline.text}
          </b>
        )}
        {headline ? ` ${text}` : text}
      </p>
    ))}
  </div>
);

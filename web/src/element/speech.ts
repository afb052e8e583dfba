// Which language a game speaks: the player's choice, else the page's, else the browser's. English needs no download.

import { computed, effect, signal } from "@preact/signals";
import ownLetters from "shardwake-font/own";
import type { HostAttributes } from "../engine/types.ts";
import { Failure } from "../failure.ts";
import type { Language } from "../language/load.ts";
import { languages, primaryOf } from "../languages.ts";
import { english, following, type Translator } from "../messages.ts";
import { pageLanguage, windowOf } from "../page.ts";
import { Shelf } from "../saves/shelf.ts";
import { Slot } from "../saves/slot.ts";
import { useTypeface } from "../typeface.ts";

/** After this long the game begins in English, and changes when its language comes. */
const patienceMilliseconds = 8000;

const plainEnglish: Language = { t: english, teach: (engine) => engine.useLanguage("", ",", 1000) };

/** The tag, and the owner's file if that is for it. */
function choose(host: Element, setting: unknown, file: string | null): [string, string | null] {
  const page = pageLanguage(host);
  const tags = [page, ...navigator.languages];
  const isOurs = (tag: unknown): tag is string => Object.hasOwn(languages, primaryOf(String(tag)));
  const chosen = isOurs(setting) && (tags.find((tag) => primaryOf(tag) === setting) ?? setting);
  const tag = chosen || (file && page) || tags.find(isOurs) || "en";
  return [tag, primaryOf(tag) === primaryOf(page || "en") ? file : null];
}

export class Speech {
  readonly language = signal(plainEnglish);
  readonly t = following(() => this.language.value.t);
  readonly setting = signal<unknown>();
  /** Resolves when the language that is wanted now is in, has failed, or is slow. */
  settled: Promise<unknown> = Promise.resolve();

  constructor(
    host: Element,
    attributes: HostAttributes & EventTarget,
    onChange: (t: Translator, fault?: Failure) => void,
    lifetime: AbortSignal,
  ) {
    void useTypeface(host, "Shardwake Oxanium", ownLetters, lifetime);
    // The save is not open yet, and the wrong language should not be fetched meanwhile.
    const shelf = new Shelf(() => localStorage);
    if (!attributes.storage)
      this.setting.value = new Slot(shelf, `${attributes.storageKey}#v2`).news()?.settings.language;

    const changes = signal(0);
    const reread = () => void changes.value++;
    const pages = new (windowOf(host).MutationObserver)(reread);
    for (let node: Node | undefined = host; node; node = (node.getRootNode() as ShadowRoot).host)
      pages.observe(node.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    attributes.addEventListener("change", reread, { signal: lifetime });
    window.addEventListener("languagechange", reread, { signal: lifetime });

    const wanted = computed(() => {
      void changes.value;
      return JSON.stringify(choose(host, this.setting.value, attributes.messages));
    });
    const stop = effect(() => {
      const [tag, file] = JSON.parse(wanted.value) as ReturnType<typeof choose>;
      const use = new AbortController();
      const take = (language: Language) => {
        if (use.signal.aborted) return;
        this.language.value = language;
        onChange(language.t, language.fault);
      };
      const missing = () => ({ ...plainEnglish, fault: new Failure("download", ["failure.language"]) });
      const loading = async () =>
        primaryOf(tag) === "en" && !file
          ? plainEnglish
          : (await import("../language/load.ts")).loadLanguage(host, tag, file, use.signal);
      let timer: ReturnType<typeof setTimeout> | undefined;
      this.settled = new Promise((resolve) => {
        timer = setTimeout(resolve, patienceMilliseconds);
        use.signal.addEventListener("abort", resolve);
        loading().catch(missing).then(take).then(resolve);
      }).then(() => clearTimeout(timer));
      return () => use.abort();
    });
    lifetime.addEventListener("abort", () => {
      stop();
      pages.disconnect();
    });
  }
}

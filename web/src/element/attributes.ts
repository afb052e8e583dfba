// Reads the element's attributes. A wrong value counts as none, and `problem` says what is wrong with it.
import { fixedQualities, largestSeed, listOf, startableModes } from "../engine/run-options.ts";
import type { HostAttributes, Quality } from "../engine/types.ts";

const qualities: readonly Quality[] = ["auto", ...fixedQualities];

export class Attributes extends EventTarget implements HostAttributes {
  static readonly observed = ["mode", "seed", "quality", "muted", "replay", "storage-key", "no-fullscreen"];
  readonly #host: HTMLElement;

  constructor(host: HTMLElement) {
    super();
    this.#host = host;
  }

  get mode(): HostAttributes["mode"] {
    return this.#choice("mode", startableModes);
  }

  get seed(): number | null {
    const text = this.#text("seed");
    return /^\d+$/.test(text) && Number(text) <= largestSeed ? Number(text) : null;
  }

  get quality(): Quality | null {
    return this.#choice("quality", qualities);
  }

  get muted(): boolean {
    return this.#host.hasAttribute("muted");
  }

  get replay(): string {
    return this.#text("replay");
  }

  get storageKey(): string {
    return this.#text("storage-key") || "shardwake";
  }

  get allowFullscreen(): boolean {
    return !this.#host.hasAttribute("no-fullscreen");
  }

  problem(name: string): string | undefined {
    const wanted = {
      mode: this.mode === null && listOf(startableModes),
      seed: this.seed === null && `a whole number from 0 to ${largestSeed}`,
      quality: this.quality === null && listOf(qualities),
    }[name];
    const text = this.#text(name).slice(0, 40);
    return wanted && text ? `The ${name} attribute must be ${wanted}, not "${text}".` : undefined;
  }

  #text(name: string): string {
    return this.#host.getAttribute(name)?.trim() ?? "";
  }

  #choice<Word extends string>(name: string, words: readonly Word[]): Word | null {
    return words.find((word) => word === this.#text(name).toLowerCase()) ?? null;
  }
}

// Trick shots in the page: starts levels, and finds the way back from one. It is a download of its own.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentChild, VNode } from "preact";
import { toBase64 } from "../../base64.ts";
import { allows } from "../../engine/run-options.ts";
import type { RunOptions } from "../../engine/types.ts";
import { type Level, type LevelData, levelFrom, unpack } from "../../levels/level.ts";
import { starsOf } from "../../levels/record.ts";
import { emptyLevel, Workbench } from "../../levels/workbench.ts";
import type { Rival } from "../../runs/runs.ts";
import { newId } from "../../saves/save.ts";
import { Corner } from "../../screens/parts.tsx";
import styles from "../../screens/styles/tricks.css";
import { LevelOverlay } from "../../screens/tricks/overlay.tsx";
import { LevelBar } from "../../screens/tricks/results.tsx";
import type { App, Desk } from "../app/app.ts";
import { offerReload } from "../app/new-version.ts";
import { cornerOf } from "../menus/parts.tsx";
import { DailyMenu, MapMenu, nextLevel, OwnMenu, shareLevel, type Wiring } from "./menus.tsx";
import { nameOf, TryResults } from "./results.tsx";
import { findLevel, knownAs, levelWords, type Source } from "./sources.ts";
import { listenToFingers } from "./touch.ts";
import { Tries } from "./tries.ts";

/** They are kept in `localStorage`, which the scores need too. */
const mostKept = 500;

export class TrickDesk implements Desk {
  readonly cover = signal<ComponentChild>();
  readonly #app: App;
  readonly #tries: Tries;
  readonly #held: ReadonlySignal<string[]>;
  readonly #wiring: Wiring;

  constructor(app: App) {
    this.#app = app;
    this.#tries = new Tries(app);
    this.#held = listenToFingers(app);
    this.#wiring = {
      app,
      play: (source) => this.#attempt(source),
      edit: (data, id) => void this.#edit(data, id),
    };
    app.addStyles(styles, app.signal);
    this.#followAttribute();
  }

  showMap(): void {
    this.#app.menus.push(<MapMenu {...this.#wiring} />);
  }

  showDaily(): void {
    if (!this.#isAllowed()) return;
    this.#toTitle();
    this.#app.menus.push(<DailyMenu {...this.#wiring} />);
  }

  async start(
    { level, seconds, rival }: Pick<RunOptions, "level" | "seconds"> & { rival?: Rival },
    signal = this.#app.signal,
  ): Promise<boolean> {
    const source = await findLevel(this.#app.engine, level ?? nextLevel(this.#app) ?? "", signal);
    if (signal.aborted) return false;
    this.#tries.play({ ...source, seconds, rival, ...(level && { from: "page" }) });
    return true;
  }

  receive(packed: Uint8Array): void {
    this.#takeIn(unpack(this.#app.engine, packed));
  }

  receiveFile(text: Uint8Array): void {
    this.#takeIn(levelFrom(this.#app.engine, (calls) => calls.levelRead(text)));
  }

  retry(): void {
    if (this.#tries.source) this.#attempt(this.#tries.source);
  }

  known(packed?: Uint8Array, date?: number): string | undefined {
    const { engine } = this.#app;
    if (packed) return knownAs(engine, unpack(engine, packed), date);
    const { mode, daily, seed } = engine.run;
    const level = mode === "trick" && levelFrom(engine, (calls) => calls.levelInPlay(false));
    return level ? knownAs(engine, level, daily ? seed : 0) : undefined;
  }

  titleOf(id: string): string | undefined {
    return levelWords(this.#app.t, id, "title");
  }

  leave(): void {
    const { from, id, bench } = this.#tries.source ?? {};
    const { menus } = this.#app;
    this.#app.showTitle();
    if (from === "daily") menus.push(<DailyMenu {...this.#wiring} />);
    if (from === "map" || from === "kept" || bench)
      menus.push(<MapMenu {...this.#wiring} at={from === "map" ? id : undefined} />);
    if (from === "kept" || bench) menus.push(<OwnMenu {...this.#wiring} />);
    if (bench) void this.#open(bench);
  }

  results(): ComponentChild {
    const { source } = this.#tries;
    return (
      source && (
        <TryResults {...this.#wiring} source={source} tries={this.#tries} onLeave={() => this.leave()} />
      )
    );
  }

  overlay(): ComponentChild {
    const { engine, t } = this.#app;
    const { source, left, counted } = this.#tries;
    if (!source) return undefined;
    const { best } = source.level.data;
    const daily =
      counted || left > 0 ? t("daily.try", { number: counted ?? 4 - left }) : t("results.notRanked");
    const detail = engine.run.practice
      ? t("common.practice")
      : source.date
        ? daily
        : source.rival
          ? t("notice.target", source.rival)
          : best
            ? t("tricks.author", { score: best })
            : levelWords(t, source.id ?? "", "idea");
    return (
      <LevelOverlay
        name={nameOf(this.#app, source)}
        detail={detail}
        pads={engine.device === "touch"}
        held={this.#held.value}
        onRetry={() => this.retry()}
      />
    );
  }

  #attempt(source: Source): void {
    try {
      this.#tries.play(source);
    } catch (error) {
      this.#app.fail(error);
    }
  }

  /** A run that is under way is kept for Continue. */
  #toTitle(): void {
    const { runs, engine, showTitle } = this.#app;
    runs.keepUp();
    if (engine.phase !== "menu") showTitle();
  }

  #isAllowed(): boolean {
    const { attributes, say, t } = this.#app;
    if (!allows(attributes, "trick")) say(t("notice.modeNotHere"));
    return allows(attributes, "trick");
  }

  #hasRoom(): boolean {
    const { saves, say, t } = this.#app;
    const full = (saves.save.levels ?? []).filter(({ base64 }) => base64).length >= mostKept;
    if (full) say(t("tricks.noRoom", { most: mostKept }));
    return !full;
  }

  #takeIn(level: Level): void {
    if (!this.#isAllowed()) return;
    const { saves, runs } = this.#app;
    const base64 = toBase64(level.packed);
    const id = saves.save.levels?.find((kept) => kept.base64 === base64)?.id;
    const source: Source = { level, from: "kept", id: id ?? newId() };
    runs.keepUp();
    this.#tries.play(source);
    if (!id && this.#hasRoom()) saves.keepLevel({ id: source.id as string, base64, own: false });
  }

  async #edit(data: LevelData = emptyLevel, id?: string): Promise<void> {
    const app = this.#app;
    if (!id && !this.#hasRoom()) return;
    if (app.engine.phase !== "menu") {
      app.showTitle();
      app.menus.push(<MapMenu {...this.#wiring} />);
      app.menus.push(<OwnMenu {...this.#wiring} />);
    }
    // Someone else's score and hint are not this author's.
    await this.#open(
      new Workbench(app, id ?? newId(), id ? data : { ...data, best: undefined, hint: undefined }),
    );
  }

  async #open(bench: Workbench): Promise<void> {
    const app = this.#app;
    const { top } = app.menus;
    const late = await import("./editor.tsx").catch(() => offerReload(app));
    if (!late || app.menus.top !== top) return;
    const test = () => {
      const breakable = bench.draft.value.data.pieces.some(({ kind = "stone" }) =>
        /stone|ice|volatile|marked|core/.test(kind),
      );
      if (breakable) this.#attempt({ level: bench.level, from: "editor", bench });
      else app.say(app.t("editor.nothingToBreak"));
    };
    const share = () =>
      bench.draft.value.data.best
        ? shareLevel(app, bench.level)
        : app.ask(app.t("editor.clearFirst"), app.t("editor.whyClear"), [[app.t("editor.test"), test]]);
    app.menus.push(<late.EditorMenu app={app} bench={bench} onTest={test} onShare={share} />);
  }

  /** The `level` attribute puts its level behind the title, and a bar in the title's place. */
  #followAttribute(): void {
    const app = this.#app;
    let [shown, request]: [string | null, AbortController?] = [null];
    const show = (source?: Source) => {
      app.engine.withModule((calls) => calls.levelBehindTitle(source?.level.packed ?? new Uint8Array()));
      this.cover.value = source && (
        <Cover app={app} source={source} onPlay={() => this.#attempt({ ...source, from: "page" })} />
      );
    };
    const stop = effect(() => {
      const { level } = app.attributes;
      if (level === shown) return;
      shown = level;
      request?.abort();
      request = new AbortController();
      const { signal } = request;
      const found = level ? findLevel(app.engine, level, signal) : Promise.resolve(undefined);
      found.then(
        (source) => signal.aborted || show(source),
        (error) => {
          if (signal.aborted) return;
          show();
          app.fail(error);
        },
      );
    });
    app.signal.addEventListener("abort", () => {
      stop();
      request?.abort();
    });
  }
}

function Cover({ app, source, onPlay }: { app: App; source: Source; onPlay(): void }): VNode {
  const { t, saves } = app;
  const { id, level } = source;
  return (
    <LevelBar
      label={t("title.name")}
      headline={nameOf(app, source)}
      stars={id ? starsOf(saves.save.progress, id) : undefined}
      remarks={[t("tricks.invitation", { par: level.data.par })]}
      actions={[[t("common.play"), onPlay]]}
      corner={<Corner {...cornerOf(app)} />}
    />
  );
}

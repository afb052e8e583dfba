// Plays a replay in an engine of its own, off the page and off the clock, a frame at a time.

import type { Calls, Moment, Settings } from "../engine/bridge.ts";
import { lateCode } from "../engine/late-code.ts";
import { lateModels } from "../engine/late-models.ts";
import { instantiate, type Module } from "../engine/module.ts";
import { inSlices } from "../engine/next-task.ts";
import { checkReplay } from "../engine/replay-check.ts";
import { Failure } from "../failure.ts";

export interface Shoot {
  code: WebAssembly.Module;
  replay: Uint8Array;
  width: number;
  height: number;
  settings: Partial<Settings>;
  /** Gives an engine the player's language. */
  teach(engine: Calls): void;
  signal: AbortSignal;
}

export interface Camera {
  /** What the last frame drew. It is good only until the page next yields. */
  canvas: HTMLCanvasElement;
  /** The best cascade, if the run has one. */
  best: Moment | undefined;
  ticks: number;
  tick(): number;
  goTo(tick: number): Promise<void>;
  /** Returns the frame's sound, as stereo floats at 48 kHz. */
  frame(seconds: number, hud: boolean): Uint8Array;
}

async function open(module: Module, canvas: HTMLCanvasElement, shoot: Shoot): Promise<Camera> {
  const { replay, width, height, signal } = shoot;
  const [code, models] = await Promise.all([lateCode(), lateModels()]).catch(() => {
    throw new Failure("download", ["failure.lateCode"]);
  });
  await module.addLateCode(code);
  await inSlices(() => module.makeAssets(), signal);
  if (!module.open(0)) throw new Failure("unsupported", ["failure.noWebGl"]);
  module.addModels(models);
  module.configure(shoot.settings, true);
  shoot.teach(module);
  module.resize(width, height, height / 540, false);
  module.makeGraphics();
  await checkReplay(module, replay, new Uint8Array(), () => {}, signal);
  module.watchChecked();
  return {
    canvas,
    best: module.moments().findLast(({ rocks }) => rocks > 1),
    ticks: module.report().playback?.length ?? 0,
    tick: () => module.report().playback?.tick ?? 0,
    goTo(tick) {
      module.seek(Math.max(tick, 0));
      module.resume();
      return inSlices(() => module.clipPrepare(), signal);
    },
    frame(seconds, hud) {
      if (canvas.getContext("webgl2")?.isContextLost()) throw new Failure("unsupported", ["share.filmLost"]);
      return module.clipFrame(seconds, hud);
    },
  };
}

export async function withCamera<Result>(
  shoot: Shoot,
  use: (camera: Camera) => Promise<Result>,
): Promise<Result> {
  const canvas = document.createElement("canvas");
  const nothing = () => {};
  const module = await instantiate(shoot.code, {
    canvas,
    relay: new EventTarget(),
    beforeFrame: nothing,
    onFrame: nothing,
    onAbort: nothing,
  });
  try {
    return await use(await open(module, canvas, shoot));
  } finally {
    // Browsers keep few contexts alive, and the game's own must stay one of them.
    const context = canvas.getContext("webgl2");
    module.close();
    context?.getExtension("WEBGL_lose_context")?.loseContext();
  }
}

// Makes a picture or a clip of a run, and offers it. It is a download of its own.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Failure } from "../../failure.ts";
import { type Shoot, withCamera } from "../../film/camera.ts";
import { type Caption, drawCredit, takePicture } from "../../film/picture.ts";
import { explain } from "../../messages.ts";
import { Studio } from "../../screens/studio.tsx";
import type { App } from "../app/app.ts";
import { download } from "../app/files.ts";
import { reducesMotion } from "../app/preferences.ts";

interface StudioProps {
  app: App;
  kind: "picture" | "clip";
  replay: Uint8Array;
  caption: Caption;
  /** Of the file's name. */
  stem: string;
}

interface Progress {
  share?: number;
  file?: File;
  /** Why there is a picture in the clip's place, or nothing at all. */
  trouble?: string;
}

async function make(
  { app, kind, replay, caption, stem }: StudioProps,
  canvas: HTMLCanvasElement,
  report: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<void> {
  const { engine, saves, speech, t } = app;
  const low = (app.attributes.quality ?? saves.settings.quality) === "low";
  const settings = {
    ...saves.settings,
    quality: low ? "low" : "medium",
    reducedMotion: reducesMotion(app),
  } as const;
  const board = {
    context: canvas.getContext("2d") as CanvasRenderingContext2D,
    fontFamily: getComputedStyle(app.menus.stage).fontFamily,
  };
  function shoot(width: number, height: number): Shoot {
    Object.assign(canvas, { width, height });
    return {
      code: engine.code,
      replay,
      width,
      height,
      settings,
      teach: speech.language.peek().teach,
      signal,
    };
  }
  const named = (blob: Blob) => new File([blob], `${stem}.${blob.type.split("/")[1]}`, { type: blob.type });

  let trouble: string | undefined;
  if (kind === "clip") {
    const [width, height] = low ? [854, 480] : [1280, 720];
    const encoder = await import("../../film/encode.ts").catch(() => undefined);
    const format = await encoder?.findFormat(width, height).catch(() => undefined);
    trouble = t(encoder ? "share.noEncoder" : "share.noEncoderDownload");
    try {
      if (encoder && format) {
        const clip = await withCamera(shoot(width, height), (camera) => {
          function paint(): void {
            board.context.drawImage(camera.canvas, 0, 0);
            drawCredit(board, caption);
          }
          return encoder.filmClip(camera, {
            format,
            canvas,
            paint,
            onProgress: (share) => report({ share }),
            signal,
          });
        });
        return report({ file: named(clip) });
      }
    } catch (error) {
      if (error instanceof Failure || signal.aborted) throw error;
    }
    report({ trouble, share: 0 });
  }
  report({
    trouble,
    file: named(await withCamera(shoot(1200, 630), (camera) => takePicture(camera, board, caption))),
  });
}

export function StudioMenu(props: StudioProps): VNode {
  const { app, kind } = props;
  const { t } = app;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ share, file, trouble }, report] = useState<Progress>({ share: 0 });
  useLayoutEffect(() => {
    const work = new AbortController();
    make(props, canvas.current as HTMLCanvasElement, report, work.signal).catch((error: unknown) =>
      report({ trouble: error instanceof Failure ? explain(t, error) : t("share.filmLost") }),
    );
    return () => work.abort();
  }, []);

  const save = file && (() => download(app, file.name, file));
  const files = file ? [file] : [];
  const send = () =>
    navigator.share({ files }).catch((error: Error) => error.name === "AbortError" || save?.());
  return (
    <Studio
      heading={t(kind === "clip" && !trouble ? "share.clip" : "share.picture")}
      canvas={canvas}
      progress={share}
      clip={file?.type.startsWith("video") ? file : undefined}
      trouble={trouble}
      still={reducesMotion(app)}
      onSend={file && navigator.canShare?.({ files }) ? send : undefined}
      onSave={save}
    />
  );
}

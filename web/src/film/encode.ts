// Encodes a clip of a run's best cascade, or of its end if it has none. It is a download of its own.

import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  CanvasSource,
  canEncodeAudio,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from "mediabunny";
import { nextTask } from "../engine/next-task.ts";
import type { Camera } from "./camera.ts";

const mostBytes = 8_000_000;
const [frameRate, longestSeconds, runUpTicks, lingerFrames] = [30, 7, 75, 20];
const [videoBitrate, audioBitrate] = [5_000_000, 128_000];
const sound = { numberOfChannels: 2, sampleRate: 48_000 };

/** Those that most chat programs play come first. */
const formats = [
  ["mp4", "avc", "aac"],
  ["webm", "vp9", "opus"],
  ["webm", "vp8", "opus"],
  ["mp4", "avc", "opus"],
] as const;

export type Format = (typeof formats)[number];

/** Undefined where the browser cannot make a clip with sound. */
export async function findFormat(width: number, height: number): Promise<Format | undefined> {
  for (const format of formats)
    if (
      (await canEncodeVideo(format[1], { width, height, bitrate: videoBitrate })) &&
      (await canEncodeAudio(format[2], { ...sound, bitrate: audioBitrate }))
    )
      return format;
  return undefined;
}

interface Reel {
  format: Format;
  canvas: HTMLCanvasElement;
  /** Copies the camera's frame to that canvas. */
  paint(): void;
  onProgress(share: number): void;
  signal: AbortSignal;
}

export async function filmClip(camera: Camera, reel: Reel, bitrate = videoBitrate): Promise<Blob> {
  const [container, videoCodec, audioCodec] = reel.format;
  const target = new BufferTarget();
  const output = new Output({
    format: container === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat(),
    target,
  });
  const video = new CanvasSource(reel.canvas, { codec: videoCodec, bitrate });
  const audio = new AudioSampleSource({ codec: audioCodec, bitrate: audioBitrate });
  output.addVideoTrack(video, { frameRate });
  output.addAudioTrack(audio);
  const frames = frameRate * longestSeconds;
  try {
    await camera.goTo(camera.best ? camera.best.tick - runUpTicks : camera.ticks - 60 * (longestSeconds - 1));
    await output.start();
    for (let frame = 0, afterEnd = 0; frame < frames && afterEnd < lingerFrames; frame++) {
      const data = camera.frame(1 / frameRate, true);
      reel.paint();
      const sample = new AudioSample({ ...sound, data, format: "f32", timestamp: frame / frameRate });
      await Promise.all([video.add(frame / frameRate, 1 / frameRate), audio.add(sample)]);
      sample.close();
      if (camera.tick() >= camera.ticks) afterEnd++;
      reel.onProgress(frame / frames);
      await nextTask();
      reel.signal.throwIfAborted();
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  const clip = new Blob([target.buffer ?? ""], { type: `video/${container}` });
  // An encoder may overshoot on a screen full of sparks.
  if (clip.size <= mostBytes) return clip;
  if (bitrate < videoBitrate / 4) throw new Error("The encoder ignores its bitrate.");
  return filmClip(camera, reel, bitrate / 2);
}

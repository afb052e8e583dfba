// A picture of a result: its best moment, with its score over it. Also the credit in a clip's corner.

import type { Camera } from "./camera.ts";

export interface Caption {
  what: string;
  score: string;
  medal: readonly [id: string, name: string] | undefined;
  /** The player's name, and whatever sets the run apart. */
  marks: string;
  address: string;
}

export interface Board {
  context: CanvasRenderingContext2D;
  fontFamily: string;
}

const metals: Record<string, string> = { bronze: "#e8a06a", silver: "#d5e0f0", gold: "#ffd166" };
const [ink, dim, accent] = ["#e8f1ff", "#b4c4de", "#5ce1ff"];

/** Places and sizes are in hundredths of the height. Text that would pass `room` is made smaller. */
function write(
  { context, fontFamily }: Board,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  room = 110,
): void {
  const unit = context.canvas.height / 100;
  const setSize = (points: number) => {
    context.font = `600 ${points * unit}px ${fontFamily}`;
  };
  setSize(size);
  setSize(size * Math.min(1, (room * unit) / context.measureText(text).width));
  Object.assign(context, { fillStyle: colour, shadowColor: "#05070f", shadowBlur: 1.5 * unit });
  context.fillText(text, x * unit, y * unit);
  context.shadowBlur = 0;
}

export function drawCredit(board: Board, { address }: Caption): void {
  const { width, height } = board.context.canvas;
  board.context.textAlign = "right";
  write(
    board,
    address ? `SHARDWAKE · ${address}` : "SHARDWAKE",
    (100 * width) / height - 3,
    96.5,
    3.4,
    ink,
    80,
  );
  board.context.textAlign = "left";
}

export async function takePicture(camera: Camera, board: Board, caption: Caption): Promise<Blob> {
  const { context } = board;
  const { width, height } = context.canvas;
  // A larger cascade takes longer to spread. Sparks need a few frames before the one that is kept.
  const moment = camera.best
    ? camera.best.tick + Math.min(12 + camera.best.rocks / 2, 28)
    : camera.ticks - 10;
  await camera.goTo(moment - 24);
  for (let frame = 0; frame < 30 && (frame < 2 || camera.tick() < Math.min(moment, camera.ticks)); frame++)
    camera.frame(1 / 20, false);
  context.drawImage(camera.canvas, 0, 0, width, height);

  const shade = context.createLinearGradient(0, height * 0.4, 0, height);
  shade.addColorStop(0, "#05070f00");
  shade.addColorStop(1, "#05070fe6");
  context.fillStyle = shade;
  context.fillRect(0, 0, width, height);
  write(board, "S H A R D W A K E", 7, 13, 6.5, ink);
  write(board, caption.what, 7, caption.score ? 63 : 84, 5.5, accent);
  write(board, caption.score, 6, 84, 22, ink);
  write(board, caption.marks, 7, 93, 5, dim, 90);
  context.textAlign = "right";
  const right = (100 * width) / height - 7;
  write(board, caption.address, right, 93, 4, dim, 75);
  if (caption.medal) write(board, `★ ${caption.medal[1]}`, right, 84, 9, metals[caption.medal[0]] ?? ink, 55);
  context.textAlign = "left";
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("toBlob"))), "image/png"),
  );
}

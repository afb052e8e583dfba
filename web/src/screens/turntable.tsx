// A model of the game's, turning. It is painted on a small canvas of its own, since the game's is behind the menus.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Of src/engine/render/vertex.hpp. */
const [vertexBytes, positionSteps] = [16, 8192];
const [width, height, scale] = [288, 176, 92];
const tilt = 0.62;
const framesPerSecond = 20;
const paint = [0.36, 0.88, 1];

type Point = [number, number, number];

interface Face {
  corners: Point[];
  normal: Point;
  colour: number[];
  glow: number[];
}

function facesOf(vertices: Uint8Array): Face[] {
  const view = new DataView(vertices.buffer, vertices.byteOffset, vertices.byteLength);
  const triple = (read: (axis: number) => number) => [0, 1, 2].map(read) as Point;
  return Array.from({ length: vertices.length / vertexBytes / 3 }, (_, face) => {
    const at = face * 3 * vertexBytes;
    const light = view.getUint16(at + 6, true);
    const painted = view.getUint8(at + 11) & 1;
    return {
      corners: [0, 1, 2].map((corner) =>
        triple((axis) => view.getInt16(at + corner * vertexBytes + 2 * axis, true) / positionSteps),
      ),
      normal: triple((axis) => view.getUint8(at + 8 + axis) / 127.5 - 1),
      colour: triple((axis) => view.getUint8(at + 12 + axis) * (painted ? (paint[axis] ?? 1) : 1)),
      glow: [(light >> 11) * 8, ((light >> 5) & 63) * 4, (light & 31) * 8],
    };
  });
}

/** The furthest faces first, so that nearer ones cover them. */
function draw(context: CanvasRenderingContext2D, faces: Face[], angle: number): void {
  const [cos, sin, up, ahead] = [Math.cos(angle), Math.sin(angle), Math.sin(tilt), Math.cos(tilt)];
  const seen = ([x, y, z]: Point): Point => {
    const away = x * sin + y * cos;
    return [x * cos - y * sin, away * up + z * ahead, z * up - away * ahead];
  };
  const shown = faces
    .map((face) => ({ face, normal: seen(face.normal), corners: face.corners.map(seen) }))
    .filter(({ normal }) => normal[2] > -0.3)
    .map((each) => ({ ...each, depth: each.corners.reduce((sum, corner) => sum + corner[2], 0) }))
    .sort((a, b) => a.depth - b.depth);
  context.clearRect(0, 0, width, height);
  for (const { face, normal, corners } of shown) {
    const lit = 0.45 + 0.65 * Math.max(0.75 * normal[1] + 0.5 * normal[2] - 0.43 * normal[0], 0);
    context.fillStyle = `rgb(${face.colour.map((part, axis) => part * lit + (face.glow[axis] ?? 0)).join(" ")})`;
    context.strokeStyle = context.fillStyle;
    context.beginPath();
    for (const [x, y] of corners) context.lineTo(width / 2 + x * scale, height / 2 - y * scale);
    context.closePath();
    context.fill();
    context.stroke(); // Or seams would show between the faces.
  }
}

/** `model` is asked again for as long as it is empty. */
export function Turntable({ model, still }: { model(): Uint8Array; still: boolean }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    let faces: Face[] = [];
    const turn = () => {
      if (faces.length === 0) faces = facesOf(model());
      draw(context, faces, still ? -0.6 : performance.now() / 1400);
      if (still && faces.length > 0) clearInterval(timer);
    };
    const timer = setInterval(turn, 1000 / framesPerSecond);
    turn();
    return () => clearInterval(timer);
  }, [still]);
  return <canvas ref={canvas} class="turntable" width={width} height={height} />;
}

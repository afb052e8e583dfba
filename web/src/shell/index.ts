// The script of web/shell.html, the page of any game that engine::run drives. It sets up the `Module` that the game's own
// script then finds, and once the game runs it passes on the keys, the pointer and the canvas's size.
import styles from "../inspector/inspector.css";
import { ShellInspector } from "./inspector.ts";
import { call } from "./module.ts";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const relay = new EventTarget();
const inspector = new ShellInspector(canvas, styles);
let listening = false;

function listenToKeys(): void {
  const copy = (event: KeyboardEvent) => {
    if (event.type === "keydown" && (event.ctrlKey || event.metaKey || event.altKey)) return;
    if (/^(Arrow|Space$)/.test(event.code)) event.preventDefault();
    relay.dispatchEvent(new KeyboardEvent(event.type, { code: event.code }));
  };
  canvas.addEventListener("keydown", copy);
  canvas.addEventListener("keyup", copy);
  canvas.addEventListener("blur", () => call("release_buttons"));
  addEventListener("keydown", ({ code, repeat }) => {
    if (!repeat && (code === "Backquote" || (code === "Escape" && inspector.open))) inspector.toggle();
  });
}

function listenToPointer(): void {
  const move = ({ offsetX, offsetY }: PointerEvent) =>
    call(
      "move_pointer",
      (offsetX / canvas.clientWidth) * canvas.width,
      (offsetY / canvas.clientHeight) * canvas.height,
    );
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
    move(event);
    call("press_pointer", true);
  });
  for (const end of ["pointerup", "pointercancel"])
    canvas.addEventListener(end, () => call("press_pointer", false));
}

function listen(): void {
  listening = true;
  listenToKeys();
  listenToPointer();
  // A touch counts as a gesture only when it ends.
  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => call("open_speaker"));
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // Or it would never come back.
    call("set_graphics", false);
  });
  canvas.addEventListener("webglcontextrestored", () => call("set_graphics", true));
  canvas.focus();
}

globalThis.Module = {
  canvas,
  relay,
  beforeFrame() {
    if (!listening) listen();
    const [width = 1, height = 1] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    );
    if (width !== canvas.width || height !== canvas.height) call("resize", width, height);
  },
  onFrame: () => inspector.onFrame(),
  printErr(line: string) {
    console.error(line);
    document.getElementById("failure")?.append(`${line}\n`);
  },
};

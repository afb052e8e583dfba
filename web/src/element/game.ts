// The engine's JavaScript and the menus: all that the first frame needs besides the element and the wasm.
// The element imports this while it downloads the wasm.
export { WasmEngine } from "../engine/wasm-engine.ts";
export { mountUi } from "./app/mount.tsx";
export { Speech } from "./speech.ts";

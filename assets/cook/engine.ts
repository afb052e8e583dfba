// node engine.ts OUTPUT: writes OUTPUT.hpp and OUTPUT.cpp, which embed the engine's shaders and its plain font.
import { embed } from "./embed.ts";
import { packFont } from "./pack-font.ts";
import { readShaders } from "./shaders.ts";

const shaders = Object.fromEntries(readShaders(`${import.meta.dirname}/../shaders`));
embed(process.argv[2] ?? "cooked_engine", { ...shaders, letters: packFont({}) });

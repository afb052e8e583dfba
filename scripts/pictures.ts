// Takes the README's pictures and the site's link preview: the expert flies a seed in shardwake-pictures,
// which draws with the game's own view and renderer.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import jpeg from "jpeg-js";

const mostBytes = 250_000;

/** The last moment of each shot is the one that is kept. */
const pictures: [file: string, width: number, height: number, shot: string][] = [
  ["docs/pictures/hero.jpg", 1600, 900, "seed=10 wave:5+100 busy:260+1"],
  ["docs/pictures/sight.jpg", 1280, 720, "seed=2 wave:3+150 sight:12"],
  ["docs/pictures/boss.jpg", 1280, 720, "seed=1 wave:12+300 busy:110+2"],
  ["docs/pictures/shop.jpg", 1280, 720, "seed=1 shop:9+125"],
  ["docs/pictures/storm.jpg", 1280, 720, "mode=storm seed=2 cascade:45"],
  ["web/public/preview.jpg", 1200, 630, "mode=storm seed=2 hud=0 cascade:45"],
];

function toJpeg(rgb: Uint8Array, width: number, height: number): Uint8Array {
  const data = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++)
    data.set(rgb.subarray(3 * pixel, 3 * pixel + 3), 4 * pixel);
  for (let quality = 92; ; quality -= 3) {
    const bytes = jpeg.encode({ data, width, height }, quality).data;
    if (bytes.length <= mostBytes) return bytes;
  }
}

const scratch = mkdtempSync(join(tmpdir(), "shardwake-pictures-"));
try {
  for (const [file, width, height, shot] of pictures) {
    const options = [
      `out=${join(scratch, "shot")}`,
      `width=${width}`,
      `height=${height}`,
      ...shot.split(" "),
    ];
    const saved = execFileSync("build/native/shardwake-pictures", options, { encoding: "utf8" });
    const last = join(scratch, `shot-${saved.trim().split("\n").length}.ppm`);
    // A PPM file ends with its pixels.
    const bytes = toJpeg(readFileSync(last).subarray(-3 * width * height), width, height);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
    console.log(`${file}: ${Math.round(bytes.length / 1000)} KB`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}

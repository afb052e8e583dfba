// Pictures as they look with each kind of colour blindness, by the model of Machado, Oliveira and Fernandes
// (2009) at full severity, and what is left to tell two things apart by.

/** Each row gives a channel of linear light from the three. */
export const eyes = {
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

export type Eye = keyof typeof eyes;

export interface Picture {
  width: number;
  height: number;
  /** sRGB, three bytes a pixel. */
  rgb: Uint8Array;
}

const linear = Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);
const encoded = (light: number) =>
  255 * (light <= 0.0031308 ? 12.92 * Math.max(light, 0) : 1.055 * Math.min(light, 1) ** (1 / 2.4) - 0.055);
const lightAt = (rgb: Uint8Array, at: number) => [linear[rgb[at]], linear[rgb[at + 1]], linear[rgb[at + 2]]];
const dot = (a: number[], b: number[]) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function seenBy(eye: Eye, picture: Picture): Picture {
  const rgb = new Uint8Array(picture.rgb.length);
  for (let at = 0; at < rgb.length; at += 3) {
    const light = lightAt(picture.rgb, at);
    for (const channel of [0, 1, 2]) rgb[at + channel] = Math.round(encoded(dot(eyes[eye][channel], light)));
  }
  return { ...picture, rgb };
}

/** CIE L*, from 0 to 100, of each pixel within `radius` of a point. */
export function lightnessAround({ width, rgb }: Picture, centre: [number, number], radius: number): number[] {
  const [left, top] = centre.map(Math.floor);
  const samples = [];
  for (let y = -Math.ceil(radius); y <= radius; y++)
    for (let x = -Math.ceil(radius); x <= radius; x++) {
      if (Math.hypot(x, y) > radius) continue;
      const luminance = dot([0.2126, 0.7152, 0.0722], lightAt(rgb, 3 * ((top + y) * width + left + x)));
      samples.push(luminance > 0.008856 ? 116 * Math.cbrt(luminance) - 16 : 903.3 * luminance);
    }
  return samples;
}

// Line icons on a 24-unit grid, drawn in the colour of the text around them.

import type { VNode } from "preact";

const paths = {
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9l1 3-1 3M19 6l2 6-2 6",
  muted: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6",
  enlarge: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  shrink: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  fire: "M12 2v6M12 16v6M2 12h6M16 12h6M12 5l7 7-7 7-7-7z",
  ability: "M12 3l8 3v7l-8 8-8-8V6z",
  hyperspace: "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z",
  dash: "M5 5l7 7-7 7M13 5l7 7-7 7",
  bin: "M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15M10 10v7M14 10v7",
  ship: "M12 3l7 18-7-4-7 4z",
  voyage: "M21 3l-5 13-2-6-6-2zM10 14l-7 7M7 12l-3 3M12 17l-3 3",
  classic: "M8 3l5 2 4-2 4 5-3 3 3 4-5 6-6-1-3 1-4-5 1-4-1-4z",
  dodge: "M11 22l3-7-4-6 3-7M3 13l3-2 3 3-2 4-4-1zM16 6l3-1 3 3-2 4-4-2z",
  storm: "M14 2L5 14h6l-1 8 9-12h-6zM3 5l2-1 1 2-2 1zM18 18l2-1 1 2-2 1z",
  daily: "M4 5h16v13l-3 3H4zM4 10h16M8 2v5M16 2v5M9 15l2 2 4-4",
  duel: "M2 3l9 5-4 1-1 4zM22 21l-9-5 4-1 1-4zM17 3l3 1 1 3-3 2-3-2zM7 21l-3-1-1-3 3-2 3 2z",
  tether: "M3 21l9-9M12 12V6l4-3 5 2v5l-3 2z",
  cloak: "M2 12l6-6h8l6 6-6 6H8zM4 21L20 3",
  lock: "M5 11h14v10H5zM8 11V6l2-3h4l2 3v5",
  medal: "M8 2l4 7 4-7M12 9l5 3v7l-5 3-5-3v-7z",
  flag: "M5 22V3M5 4h14l-3 4 3 4H5",
  star: "M12 2l3 7 7 .6-5.4 4.8L18.2 22 12 18l-6.2 4 1.6-7.6L2 9.6 9 9z",
};

export type IconName = keyof typeof paths;

export const Icon = ({ name }: { name: IconName }): VNode => (
  <svg class="icon" data-name={name} viewBox="0 0 24 24" aria-hidden="true">
    <path d={paths[name]} />
  </svg>
);

// The game's name as a drawing: SHARD cracked through and shedding hot pieces, WAKE trailing its streaks.

import type { VNode } from "preact";
import { useWords } from "../widgets/words.ts";

/** Each letter is 50 units tall, and given with the distance to the next one. */
const letters: Record<string, [outline: string, advance: number]> = {
  S: ["M11 0H44V11H14L11 14V17L14 19.5H35L44 28V40L34 50H0V39H30L33 36V33L30 30.5H9L0 22V11Z", 50],
  H: ["M0 0H11V19.5H33V0H44V50H33V30.5H11V50H0Z", 48],
  A: ["M0 50L19 0H31L50 50H38L25 14L12 50ZM25 31L31.5 50 25 46 18.5 50Z", 54],
  R: ["M0 0H34L44 10V24L37 31L46 50H33.5L25 32H11V50H0ZM11 11V21.5H30L33 18.5V14L30 11Z", 51],
  D: ["M0 0H31L44 13V37L31 50H0ZM11 11V39H26.5L33 32.5V17.5L26.5 11Z", 50],
  W: ["M0 0H11.5L19.5 32L28 0H38L46.5 32L54.5 0H66L53 50H41.5L33 19L24.5 50H13Z", 59],
  K: ["M0 0H11V20H16L32 0H46L26 25L47 50H33L16 30H11V50H0Z", 51],
  E: ["M0 0H42V11H11V19.5H35V30.5H11V39H42V50H0Z", 48],
};

function word(text: string, x: number, y: number): VNode[] {
  let at = x;
  return [...text].map((letter) => {
    const [d, advance] = letters[letter] ?? ["", 0];
    at += advance;
    return <path key={letter} d={d} transform={`translate(${at - advance} ${y})`} />;
  });
}

const gradient = (id: string, top: string, bottom: string): VNode => (
  <linearGradient id={id} x2={0} y2={1}>
    <stop offset={0} stop-color={top} />
    <stop offset={1} stop-color={bottom} />
  </linearGradient>
);

export const Wordmark = (): VNode => (
  <svg class="wordmark" viewBox="-12 -12 300 122" role="img" aria-label={useWords()("title.name")}>
    {gradient("ice", "#fff", "#9fd8f5")}
    {gradient("heat", "#ffd166", "#ff7a3d")}
    <clipPath id="crack">
      <path d="M-5-5H260V2L-5 44ZM-5 44.6L260 6.5V55H-5Z" />
    </clipPath>
    <g transform="translate(8) skewX(-10)" fill-rule="evenodd">
      <g fill="url(#ice)" clip-path="url(#crack)">
        {word("SHARD", 0, 0)}
      </g>
      <g fill="url(#heat)">{word("WAKE", 41, 57)}</g>
      <path class="streaks" d="M0 60l36-3 1.5 7zM14 81l28-3 1.5 7zM4 103l43-3 2 7z" />
      <path class="shards" d="M246 2l15-9-4 11zM253 13l13-3-6 9zM266-4l9-5-2 8zM270 7l6-2-2 5z" />
    </g>
  </svg>
);

// How to play, in one page: the controls, the lance in three pictures, and what is worth knowing.

import type { ComponentChild, VNode } from "preact";
import { Sheet } from "../widgets/frames.tsx";
import { useWords } from "../widgets/words.ts";

const rock = (x: number, y: number, size: number) => (
  <path
    class="rock"
    d="M-4-9l6 1 4-1 4 6-2 4 1 4-6 5-8-1-5-6 1-7z"
    transform={`translate(${x} ${y}) scale(${size}) rotate(${x * 7})`}
  />
);

const burst = (x: number, y: number, size: number) => (
  <path
    class="shards"
    d="M4-1l9-2-2 4zM2-4l3-9 2 4zM-2-3l-7-7 4 0zM-4 1l-8 3 1-4zM-1 4l-1 9-3-3zM3 3l8 6-4 1z"
    transform={`translate(${x} ${y}) scale(${size})`}
  />
);

const line = (kind: string, d: string) => <path class={kind} d={d} />;

const ring = (kind: string, cx: number, cy: number, r: number) => (
  <circle class={kind} cx={cx} cy={cy} r={r} />
);

const cascade = () => [
  burst(22, 26, 0.7),
  burst(56, 14, 0.9),
  burst(60, 37, 0.9),
  burst(97, 24, 1.4),
  line("trail", "M33 22l10-4M33 30l13 4M69 16l9 3"),
];

const pins = [
  [62, 25],
  [80, 15],
  [80, 35],
  [99, 8],
  [99, 25],
  [99, 42],
] as const;

const pictures = {
  charge: () => [
    line("ship", "M70 25L48 16l5 9-5 9z"),
    ring("charge", 58, 25, 20),
    ring("spark", 74, 25, 2.5),
  ],
  sight: () => [
    line("ship", "M22 25L4 18l4 7-4 7z"),
    line("trail", "M26 25h27"),
    ...pins.flatMap(([x, y]) => [rock(x, y, 0.55), ring("mark", x, y, 7.5)]),
    <text key="count" class="count" x={42} y={19}>
      {pins.length}
    </text>,
  ],
  cascade: () => [line("lance", "M0 26h12"), ...cascade()],
  keystone: () => [
    line("ship", "M22 25L4 18l4 7-4 7z"),
    line("trail", "M26 25h25"),
    line("mark", "M99 8L62 25l37 17M80 15l19 10M52 25l10-10 10 10-10 10z"),
    ...pins.slice(1).map(([x, y]) => rock(x, y, 0.55)),
    ring("spark", 62, 25, 4.5),
  ],
  perfect: () => [line("lance", "M0 26h12"), ring("mark", 60, 25, 23), ...cascade()],
  laserShot: () => [
    line("ship", "M26 25L8 18l4 7-4 7z"),
    line("laser", "M33 25h9M49 25h9"),
    rock(76, 25, 1.1),
    rock(103, 13, 0.7),
    rock(105, 37, 0.8),
  ],
  laserShards: () => [
    burst(36, 25, 1.3),
    line("trail", "M55 21l22-6M55 30l23 5"),
    rock(88, 12, 0.7),
    rock(90, 38, 0.8),
  ],
  laserCascade: cascade,
};

const withLance = {
  steps: ["charge", "sight", "cascade"],
  tips: ["lasers", "drift", "ability", "shop", "bosses", "shortcuts"],
} as const;

const withKeystones = { ...withLance, steps: ["charge", "keystone", "perfect"] } as const;

const withLasers = {
  steps: ["laserShot", "laserShards", "laserCascade"],
  tips: ["drift", "laserAbility", "laserShop", "shortcuts"],
} as const;

export function Help({
  lance,
  keystones,
  legend,
}: {
  lance: boolean;
  keystones: boolean;
  legend: ComponentChild;
}): VNode {
  const t = useWords();
  const { steps, tips } = keystones ? withKeystones : lance ? withLance : withLasers;
  return (
    <Sheet reading title={t("common.help")}>
      {legend}
      <div class="lessons">
        {steps.map((step) => (
          <div key={step} class="lesson">
            <svg viewBox="0 0 120 50" aria-hidden="true">
              {pictures[step]()}
            </svg>
            <b>{t(`help.${step}.name`)}</b>
            <p class="dim">{t(`help.${step}.text`)}</p>
          </div>
        ))}
      </div>
      <dl class="tips">
        {tips.map((tip) => (
          <div key={tip}>
            <dt>{t(`help.${tip}.name`)}</dt>
            <dd>{t(`help.${tip}.text`)}</dd>
          </div>
        ))}
      </dl>
    </Sheet>
  );
}

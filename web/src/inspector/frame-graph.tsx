// The processor's time in each recent frame, as a bar of its ticks with the view's time, to draw and to sound, on top.
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";

export const framesShown = 120;

/** In milliseconds. */
export interface Sample {
  ticks: number;
  view: number;
}

export function FrameGraph({ samples: { value: samples } }: { samples: Signal<Sample[]> }): VNode {
  const totals = samples.map(({ ticks, view }) => ticks + view);
  // The top is a power of two, so that it seldom jumps. The tallest twentieth may overflow.
  const tall = totals.toSorted((a, b) => b - a)[Math.floor(totals.length / 20)] ?? 0;
  const top = 2 ** Math.ceil(Math.log2(Math.max(1, tall)));
  const bars = (heights: number[]) =>
    heights.map((height, i) => `M${framesShown - heights.length + i} 1v${-height / top}h.8V1z`).join("");

  function mean(part: keyof Sample): VNode {
    const time = samples.reduce((sum, sample) => sum + sample[part], 0) / Math.max(1, samples.length);
    return <span class={part}>{`${part} ${time.toFixed(2)} ms`}</span>;
  }
  return (
    <div class="graph">
      <svg
        viewBox={`0 0 ${framesShown} 1`}
        preserveAspectRatio="none"
        role="img"
        aria-label="The time of recent frames"
      >
        <path class="view" d={bars(totals)} />
        <path class="ticks" d={bars(samples.map(({ ticks }) => ticks))} />
      </svg>
      <p>
        {mean("view")}
        {mean("ticks")}
        <span>{`top ${top} ms`}</span>
      </p>
    </div>
  );
}

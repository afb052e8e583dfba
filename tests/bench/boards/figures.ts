export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export async function milliseconds(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** A row of the table, from pairs of [baseline, measured] times in milliseconds. */
export function compared(pairs, target) {
  const ratio = median(pairs.map(([baseline, measured]) => measured / baseline));
  const middle = (side) => +median(pairs.map((pair) => pair[side])).toPrecision(3);
  return { "baseline ms": middle(0), ms: middle(1), ratio: +ratio.toFixed(2), target, met: ratio <= target };
}

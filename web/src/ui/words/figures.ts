// The ways of writing numbers, times and dates.

export const grouped = (value: number): string => value.toLocaleString("en");

/** The rounds that each seat has won. */
export const tally = (wins: number[]): string => wins.join("–");

/** 3:07, or 1:03:07. */
export function clock(ticks: number): string {
  const seconds = Math.floor(ticks / 60);
  const two = (value: number) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

export function accuracy({ shotsFired, shotsHit }: { shotsFired: number; shotsHit: number }): string {
  return shotsFired > 0 ? `${Math.min(100, Math.round((100 * shotsHit) / shotsFired))}%` : "–";
}

export function day(time: number, timeZone?: string): string {
  return new Date(time).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone,
  });
}

/** As the player's own clock would show it. */
export const hour = (time: number): string => new Date(time).toLocaleTimeString([], { timeStyle: "short" });

/** The date that a Daily's seed stands for. */
export function dailyDay(seed: number): string {
  return day(Date.UTC(Math.floor(seed / 10000), (Math.floor(seed / 100) % 100) - 1, seed % 100), "UTC");
}

/** "1 run", "2 runs". */
export const counted = (count: number, thing: string): string =>
  `${grouped(count)} ${thing}${count === 1 ? "" : "s"}`;

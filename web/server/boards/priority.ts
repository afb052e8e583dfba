import { constants, getPriority, setPriority } from "node:os";

/**
 * Lowers the calling thread's priority, and that of the threads it goes on to start. Only on Linux is a priority
 * the thread's own: elsewhere this would slow the rooms too.
 */
export function giveWay(niceness: number): void {
  if (process.platform !== "linux") return;
  try {
    setPriority(Math.min(getPriority() + niceness, constants.priority.PRIORITY_LOW));
  } catch {
    // A sandbox may forbid it, and the boards work without.
  }
}

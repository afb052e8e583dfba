import type { ErrorCode } from "./api.ts";

/** An error whose message is written for the player, with the code that `shardwake:error` reports. */
export class Failure extends Error {
  readonly code: ErrorCode;
  readonly forPlayer = true;

  /** The element and the game are bundled apart, each with its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return (value as Failure | undefined)?.forPlayer === true;
  }

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

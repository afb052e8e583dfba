import type { ErrorCode } from "./api.ts";

/** An error whose message is written for the player, with the code that `shardwake:error` reports. */
export class Failure extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

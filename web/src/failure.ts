import type { ErrorCode } from "./api.ts";
import { english, type Message } from "./messages.ts";

/** An error whose message is written for the player, with the code that `shardwake:error` reports. */
export class Failure extends Error {
  readonly code: ErrorCode;
  readonly said: Message | undefined;
  readonly forPlayer = true;

  /** The element and the game are bundled apart, each with its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return (value as Failure | undefined)?.forPlayer === true;
  }

  constructor(code: ErrorCode, message: string | Message) {
    super(typeof message === "string" ? message : english(...message));
    this.said = typeof message === "string" ? undefined : message;
    this.code = code;
  }
}

/** `error` itself, if it has a code already. */
export const asFailure = (code: ErrorCode, error: unknown): Failure =>
  error instanceof Failure
    ? error
    : Object.assign(new Failure(code, (error as Error).message), { said: (error as Failure).said });

// Why a save or a link was refused. The kind is for code and tests; the message is for the player.

import { english, type Message } from "../messages.ts";

export type ProblemKind = "empty" | "too-large" | "other-kind" | "cut-short" | "altered" | "newer";

export class Problem extends Error {
  readonly kind: ProblemKind;
  readonly said: Message;

  constructor(kind: ProblemKind, ...message: Message) {
    super(english(...message));
    this.kind = kind;
    this.said = message;
  }
}

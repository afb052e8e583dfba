// Why a save or a link was refused. The kind is for code and tests; the message is for the player.

export type ProblemKind = "empty" | "too-large" | "other-kind" | "cut-short" | "altered" | "newer";

export class Problem extends Error {
  readonly kind: ProblemKind;

  constructor(kind: ProblemKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

// Which of two records came later. A device's clock may be years out and then be put right, so its time is only
// for showing. The order is a number that follows the clock while it can, and never goes back.

/** What a release before there was an order wrote has only its time. */
type Ordered = { order?: number } & ({ playedAt: number } | { savedAt: number });

/** The last instant that a Date can hold. */
export const lastOrder = 8.64e15;

export const orderOf = (record: Ordered): number =>
  record.order ?? ("playedAt" in record ? record.playedAt : record.savedAt);

export const orderAfter = (earlier: number[]): number =>
  Math.min(
    lastOrder,
    earlier.reduce((latest, each) => Math.max(latest, each + 1), Date.now()),
  );

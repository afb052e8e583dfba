// The levels that a player has made or been sent.

export interface KeptLevel {
  id: string;
  /** Of two with one id, the higher stands. */
  order: number;
  /** Packed. It is empty once the level has been deleted, so that no older copy brings it back. */
  base64: string;
  own: boolean;
}

/** Newest first. */
export function mergeLevels(mine: KeptLevel[] = [], theirs: KeptLevel[] = []): KeptLevel[] {
  const rank = ({ base64, id }: KeptLevel) => id + base64;
  const seen = new Set<string>();
  return [...mine, ...theirs]
    .sort((a, b) => b.order - a.order || (rank(a) < rank(b) ? -1 : 1))
    .filter(({ id }) => !seen.has(id) && seen.add(id));
}

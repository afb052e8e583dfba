// gzip finds a repeat only within the last 32 KB, and codes a near one in fewer bits. So code is smaller when
// each function follows those that it resembles.

/** A repeat shorter than this saves little. */
const phraseBytes = 5;
/** A phrase in more functions than this is near at hand in any order. */
const commonPhrase = 120;
/** After this many bytes, a function counts for 1/e as much in choosing the next. */
const memoryBytes = 15_000;

function phrasesOf(body: Uint8Array): Set<number> {
  const phrases = new Set<number>();
  for (let end = phraseBytes; end <= body.length; end++) {
    let hash = 0;
    for (let at = end - phraseBytes; at < end; at++) hash = Math.imul(hash ^ (body[at] ?? 0), 0x9e3779b1);
    phrases.add(hash >> 1);
  }
  return phrases;
}

/** The keys of `bodies`. Next comes whichever has the greatest share of its phrases close behind it. */
export function similarOrder(bodies: Map<number, Uint8Array>): number[] {
  const waiting = new Set(
    [...bodies].map(([key, body]) => ({ key, size: body.length, phrases: phrasesOf(body), pull: 0 })),
  );
  type Waiting = typeof waiting extends Set<infer Item> ? Item : never;
  const users = new Map<number, { functions: Waiting[]; lastSeen: number }>();
  for (const one of waiting)
    for (const phrase of one.phrases) {
      if (!users.has(phrase)) users.set(phrase, { functions: [], lastSeen: -Infinity });
      users.get(phrase)?.functions.push(one);
    }

  const order: number[] = [];
  const appeal = ({ pull, size }: Waiting) => pull / (size + 100);
  for (let position = 0; waiting.size > 0; ) {
    const next = [...waiting].reduce((best, one) => (appeal(one) > appeal(best) ? one : best));
    waiting.delete(next);
    order.push(next.key);
    position += next.size;
    const fading = Math.exp(-next.size / memoryBytes);
    for (const one of waiting) one.pull *= fading;
    for (const phrase of next.phrases) {
      const use = users.get(phrase);
      if (!use || use.functions.length > commonPhrase) continue;
      const gain = (1 - Math.exp((use.lastSeen - position) / memoryBytes)) / Math.sqrt(use.functions.length);
      use.lastSeen = position;
      for (const one of use.functions) one.pull += gain;
    }
  }
  return order;
}

// A name is a stranger's text, shown among other lines. It may be in any script, but must stay in its place.

const spaces = /[\p{White_Space}\p{Cc}]+/gu;
/** Invisible characters, such as those that reverse text. Emoji and several scripts need the joiners and the tags. */
const formats = /(?!\p{Join_Control}|[\u{e0020}-\u{e007f}])[\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}]/gu;
/** A joiner between marks does not start a new pile. */
const piles = /[\p{M}\p{Cf}]+/gu;
/** Burmese and Tibetan syllables have up to five marks, but each in a place of its own. */
const [mostMarks, mostAccents] = [5, 2];

function lower(pile: string): string {
  const seen = new Set<string>();
  let accents = 0;
  return pile.replace(/\p{M}/gu, (mark) => {
    if (seen.has(mark) || seen.size === mostMarks) return "";
    if (/\p{Script=Inherited}/u.test(mark) && ++accents > mostAccents) return "";
    seen.add(mark);
    return mark;
  });
}

export function cleanName(name: string): string {
  return name
    .replace(formats, "")
    .replace(spaces, " ")
    .replace(/^[\p{M}\p{Cf} ]+/u, "") // They would attach to whatever came before.
    .replace(piles, lower)
    .trimEnd();
}

// A room's code is twelve random digits: they read aloud in any language, and a phone has a pad for them.
import { codeLength } from "./protocol.ts";

const randomWords = (count: number) => [...crypto.getRandomValues(new Uint32Array(count))];

export const newCode = (): string =>
  randomWords(codeLength)
    .map((word) => word % 10)
    .join("");

export const newToken = (): string =>
  randomWords(4)
    .map((word) => word.toString(16).padStart(8, "0"))
    .join("");

export const randomWord = (): number => randomWords(1)[0] ?? 0;

export const spacedCode = (code: string): string => code.replace(/\d{4}(?=\d)/g, "$& ");

/** The code is in the fragment, which no server sees. */
export const roomLink = (base: string, code: string): string => `${base}#room=${code}`;

const hanDigits = "〇一二三四五六七八九";

/** Unicode keeps each script's digits in a row from zero to nine, and some such rows adjoin. */
function valueOfDigit(digit: string): number {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return before % 10;
}

/** A keyboard gives the digits of its own script. */
export const withPlainDigits = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, (digit) => String(valueOfDigit(digit)))
    .replace(/[零〇一二三四五六七八九]/g, (digit) => String(Math.max(hanDigits.indexOf(digit), 0)));

const inLink = /room(?:=|%3D)(\d+)/i;

export const isLink = (text: string): boolean => inLink.test(text);

/** Finds the code in a link, or in digits with anything that people put between them. */
export function readCode(text: string): string | undefined {
  // Words that follow a link are no part of its code, even if they begin with a digit of another script.
  const digits = inLink.exec(text)?.[1] ?? withPlainDigits(text).replace(/[\s\p{P}\p{Cf}−ー]/gu, "");
  return digits.length === codeLength && /^\d+$/.test(digits) ? digits : undefined;
}

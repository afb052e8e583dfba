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

/** Finds the code in a link, or in digits with anything that people put between them. */
export function readCode(text: string): string | undefined {
  const plain = text.normalize("NFKC"); // A phone's keyboard may give wide digits.
  const digits = /room(?:=|%3D)(\d+)/i.exec(plain)?.[1] ?? plain.replace(/[\s\p{P}\p{Cf}]/gu, "");
  return digits.length === codeLength && /^\d+$/.test(digits) ? digits : undefined;
}

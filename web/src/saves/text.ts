// Text as it comes out of a file, and a check that it is unchanged.

/** Reads a file as a text editor may have saved it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let encoding = "utf-8";
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) encoding = "utf-16le";
  else if ((first === 0xfe && second === 0xff) || (first === 0 && second)) encoding = "utf-16be";
  return new TextDecoder(encoding).decode(bytes);
}

/** 32-bit FNV-1a over the UTF-8 of the composed form, as 8 hex digits. It notices accidents, and is no signature. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text.normalize())) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

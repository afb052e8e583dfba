/** 32-bit FNV-1a over the UTF-8 of the composed form, as 8 hex digits. It notices accidents, and is no signature. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text.normalize())) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

// The addresses that a page gives: where its links lead, and where its server is.

/** `text` as a web address with no fragment, if it is one. A relative one starts from the page. */
export function webAddress(text: string | null | undefined): string | null {
  try {
    return (text && /^https?:[^#]*/.exec(new URL(text, document.baseURI).href)?.[0]) || null;
  } catch {
    return null;
  }
}

/** The query in the address bar is the visitor's own and may be private, so only the page can vouch for one. */
export function linkBase(attributes: { linkBase: string | null }): string {
  const canonical = document.querySelector('head link[rel~="canonical" i]')?.getAttribute("href");
  return attributes.linkBase ?? webAddress(canonical) ?? location.href.replace(/[?#].*/, "");
}

/** A link to a file on this disk, or to a frame with no address, would be of no use to anyone else. */
export const ifUseful = (link: string): string => (/^https?:/.test(link) ? link : "");

/** The `server` attribute as a folder, if it is an address. It may name the rooms' own scheme. */
export function serverAddress(attribute: string, base: string): string | undefined {
  try {
    const { protocol, host, pathname } = new URL(attribute, base);
    return /^(http|ws)s?:$/.test(protocol)
      ? `${protocol.replace("ws", "http")}//${host}${pathname.replace(/(\/(index\.html)?)?$/, "/")}`
      : undefined;
  } catch {
    return undefined;
  }
}

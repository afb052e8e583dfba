/** The folder's address in an environment variable, fit for an HTML attribute. A wrong one ends the build. */
export function addressIn(variable: string): string | undefined {
  const text = process.env[variable]?.trim();
  if (!text) return undefined;
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username || url.password) {
    console.error(
      `${variable} must be an http or https address with no password, query or fragment, such as https://example.org/game/.`,
    );
    process.exit(2);
  }
  return (url.origin + url.pathname).replace(/\/?$/, "/").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
}

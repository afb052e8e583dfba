// A short link's page: the site's own, with a preview for chat programs, which run no script.
import type { Result } from "../verifier/api.ts";
import type { ShownRun } from "./runs.ts";

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Or such a name would pull the number beside it to its other side. */
const isolated = (name: string): string => (rightToLeft.test(name) ? `\u2068${name}\u2069` : name);

function subjectOf({ mode, daily, seed, level }: Result): string {
  const day = String(seed).replace(/(\d{4})(\d\d)(\d\d)/, "$1-$2-$3");
  if (daily) return `the ${level ? "Daily shot" : "Daily"} of ${day}`;
  if (!level) return capital(mode);
  return level.startsWith("custom-") ? "a custom level" : level.split("-").map(capital).join(" ");
}

function wordsFor({ name, result }: ShownRun): { title: string; description: string } {
  const score = result.score.toLocaleString("en-US");
  const help = result.assisted ? ", with assists" : "";
  return {
    title: `${isolated(name) || "A pilot"} scored ${score} in Shardwake`,
    description: `${capital(subjectOf(result))}${help}. Watch the run, then try to beat it.`,
  };
}

const metaNamed = (names: string) =>
  new RegExp(`<meta\\s[^>]*(?:property|name)=["']?(?:${names})["'\\s][^>]*>`, "gi");

/** `root` is the site's address as the client reached it. Without a run, the site's own words stay. */
export function shortLinkPage(index: string, root: string, id: string, run: ShownRun | undefined): string {
  const [imageTag = ""] = metaNamed("og:image").exec(index) ?? [];
  const image = /content=["']([^"']*)/.exec(imageTag)?.[1]?.replaceAll("&amp;", "&") ?? "preview.jpg";
  const tags: Record<string, string> = { "og:image": URL.parse(image, root)?.href ?? image };
  let page = index;
  if (run) {
    const { title, description } = wordsFor(run);
    for (const kind of ["og", "twitter"]) {
      tags[`${kind}:title`] = title;
      tags[`${kind}:description`] = description;
    }
    Object.assign(tags, { description, "og:url": `${root}r/${id}`, "twitter:image": tags["og:image"] });
    page = page.replace(/<title>.*?<\/title>/is, "");
  }
  const head = [
    '<base href="../">',
    ...(run ? [`<title>${escapeHtml(wordsFor(run).title)}</title>`] : []),
    ...Object.entries(tags).map(
      ([name, content]) =>
        `<meta ${name.startsWith("og:") ? "property" : "name"}="${name}" content="${escapeHtml(content)}" />`,
    ),
  ];
  // The stranger's text goes in last, and by a function, so that nothing reads it as a tag or a pattern.
  return page
    .replace(metaNamed(Object.keys(tags).join("|")), "")
    .replace(/<shardwake-game(\s[^>]*)?>/i, (_tag, attributes: string = "") => {
      const others = attributes.replace(/\s(server|link-base)\s*=\s*("[^"]*"|'[^']*'|\S*)/gi, "");
      return `<shardwake-game server="./" link-base="./"${others}>`;
    })
    .replace(/^(?:.*?<head(?:\s[^>]*)?>|\s*<!doctype[^>]*>|)/is, (start) => start + head.join(""));
}

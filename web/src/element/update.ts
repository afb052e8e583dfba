/** What the site's own page dispatches on the element once a newer build has been stored. */
export const updateEvent = "shardwake-site-updated";

/** What the element dispatches before it reloads. The site's page adds a promise to `detail` to hold that back. */
export const reloadEvent = "shardwake-site-reloading";

/** A newer build of the site, for the menus to offer. It dispatches "change" when one is known of. */
export class Update extends EventTarget {
  ready = false;
  readonly #host: Element;

  constructor(host: Element) {
    super();
    this.#host = host;
    host.addEventListener(updateEvent, () => this.announce());
  }

  announce(): void {
    this.ready = true;
    this.dispatchEvent(new Event("change"));
  }

  /** Resolves once the site's service worker, if there is one, has stored the latest build or failed to. */
  async fetch(): Promise<void> {
    const detail: Promise<unknown>[] = [];
    this.#host.dispatchEvent(new CustomEvent(reloadEvent, { detail }));
    await Promise.allSettled(detail);
  }
}

/** What the site's own page dispatches on the element once a newer build has been stored. */
export const updateEvent = "shardwake-site-updated";

/** A newer build of the site, for the title to offer. It dispatches "change" when one is ready. */
export class Update extends EventTarget {
  ready = false;

  constructor(host: Element) {
    super();
    host.addEventListener(updateEvent, () => {
      this.ready = true;
      this.dispatchEvent(new Event("change"));
    });
  }

  apply(): void {
    location.reload();
  }
}

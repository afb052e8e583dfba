// Asks the browser not to clear the site's storage by itself, as Safari does after seven days without a visit.
// Every call here may be missing or refused, on plain http or in a sandbox.

/** WebKit, and so every browser on an iPhone, gives a frame of another origin storage that is only in memory. */
export function endsWithVisit(): boolean {
  const top = [...(location.ancestorOrigins ?? [])].at(-1);
  return navigator.vendor.startsWith("Apple") && top !== undefined && top !== origin;
}

export async function isPersistent(): Promise<boolean> {
  try {
    return await navigator.storage.persisted();
  } catch {
    return false;
  }
}

/** May show a prompt, so it is for when the player asks. */
export async function persist(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** Only Firefox prompts, and no call tells it from the others: they too report the permission as "prompt". */
export function persistIfSilent(): void {
  if (!navigator.userAgent.includes("Firefox/")) void persist();
}

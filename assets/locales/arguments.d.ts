// Generated from en.json by scripts/messages.ts, which the site's build runs.
// biome-ignore-all format: generated

export type Arguments = {
  "common.streak": { days: number };
};

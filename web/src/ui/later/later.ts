// The screens that the first frame does not need. They are one download, made just after it.

export { achievementsScreen, announce, earnedList } from "./achievements.ts";
export { announceDaily } from "./daily.ts";
export { duelScreen, duelTally } from "./duel.ts";
export { hangarScreen } from "./hangar.ts";
export { helpScreen } from "./help.ts";
export { scoresScreen } from "./scores.ts";
export { settingsScreen } from "./settings.ts";
export { shareScreen } from "./share.ts";
export { buildButton, storyAside } from "./story.ts";
export { addStyles } from "./styles/index.ts";
export { importSave } from "./transfer.ts";
export { unfinishedScreen } from "./unfinished.ts";

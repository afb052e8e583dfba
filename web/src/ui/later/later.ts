// The screens that the first frame does not need. They are one download, made just after it.

export { helpScreen } from "./help.ts";
export { scoresScreen } from "./scores.ts";
export { settingsScreen } from "./settings.ts";
export { shareScreen } from "./share.ts";
export { downloadSave, importSave } from "./transfer.ts";
export { unfinishedScreen } from "./unfinished.ts";

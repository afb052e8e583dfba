// The menus that the first frame does not need. They are one download, made just after it.

export { Breakdown } from "../../screens/breakdown.tsx";
export { DuelTally } from "../../screens/duel.tsx";
export { laterStyles } from "../../screens/styles/later.ts";
export { AchievementsMenu, announce, announceDaily, EarnedList } from "./achievements.tsx";
export { DuelMenu, HangarMenu } from "./hangar.tsx";
export { HelpMenu, storyParts } from "./help.tsx";
export { chooseFile, openFile } from "./import.tsx";
export { ScoresMenu, ShareMenu } from "./scores.tsx";
export { SettingsMenu } from "./settings.tsx";
export { UnfinishedMenu } from "./storage.tsx";

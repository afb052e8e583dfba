// The menus that the first frame does not need. They are one download, made just after it.

export { medalOf } from "../../runs/medals.ts";
export { Breakdown } from "../../screens/breakdown.tsx";
export { DuelTally } from "../../screens/duel.tsx";
export { MedalBadges } from "../../screens/medals.tsx";
export { AchievementsMenu, announce, announceDaily, EarnedList } from "./achievements.tsx";
export { arrive, keepWithHost } from "./arrival.ts";
export { postAction } from "./boards.tsx";
export { ContestFront, playBoard } from "./contest.tsx";
export { DuelMenu, HangarMenu } from "./hangar.tsx";
export { HelpMenu, storyParts } from "./help.tsx";
export { chooseFile, openFile } from "./import.tsx";
export { openChallenge, openPostedRun } from "./invitation.tsx";
export { ScoresMenu } from "./scores.tsx";
export { SettingsMenu } from "./settings.tsx";
export { share } from "./share.tsx";
export { UnfinishedMenu } from "./storage.tsx";

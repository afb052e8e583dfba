// The menus that the first frame does not need. They are one download, made just after it.

export { Breakdown } from "../../screens/breakdown.tsx";
export { DuelTally } from "../../screens/duel.tsx";
export { MedalBadges } from "../../screens/medals.tsx";
export { AchievementsMenu, announce, announceDaily, EarnedList } from "./achievements.tsx";
export { arrive, keepWithHost } from "./arrival.ts";
export { ContestFront, playBoard } from "./contest.tsx";
export { openChallenge, openPostedRun } from "./invitation.tsx";
export { postAction } from "./boards.tsx";
export { share } from "./share.tsx";
export { medalOf } from "../../runs/medals.ts";
export { DuelMenu, HangarMenu } from "./hangar.tsx";
export { HelpMenu, storyParts } from "./help.tsx";
export { chooseFile, openFile } from "./import.tsx";
export { ModesMenu } from "./modes.tsx";
export { ScoresMenu } from "./scores.tsx";
export { SettingsMenu } from "./settings.tsx";
export { UnfinishedMenu } from "./storage.tsx";

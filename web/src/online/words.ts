// What online play says. Its refusals are in refusals.ts.

export const problems = {
  noServer: "Online play needs a server, and the server attribute names none.",
  badServer: (text: string) =>
    `The server attribute must be an http, https, ws or wss address, not "${text}".`,
  badCode: "A room's code is twelve digits.",
  notHost: "Only the room's host can start a run. Call leave() to play alone.",
  disconnected: "The match cannot start until the server is back.",
  needsTwo: "It takes two. Send the link to a friend first.",
  otherRules: (rules: number, asked: unknown) =>
    `rules must be ${rules} online, not ${JSON.stringify(asked)}.`,
  cannotStart: (cause: string) => `The host's match cannot start: ${cause}.`,
};

export const entrance = {
  heading: "Play online",
  about: "Make a room, and send its link to up to three friends. Nobody needs an account.",
  host: "Make a room",
  or: "Or join a friend's",
  code: "Room code",
  placeholder: "0000 0000 0000",
  join: "Join",
  erase: "Erase",
  hosting: "Making a room…",
  joining: "Joining the room…",
  remedies: {
    reload: "Load new version",
    retry: "Try again",
    takeBack: "Play in this tab",
    open: "Open the room",
  },
};

export const privacy = {
  label: "Hide my address",
  off: "Other players can learn your IP address. Hiding it may add delay",
  on: "Only the server sees your IP address",
  late: "Hidden from now on. Those who were here may have seen it",
};

export const lobby = {
  heading: "Online",
  leave: "Leave the room",
  code: "Room code",
  link: "The room's link",
  onlyHere: "This link works on this machine only.",
  copy: "Copy link",
  share: "Share",
  invitation: "Fly with me in Shardwake",
  copied: "The link is copied.",
  copyRefused: "The browser did not allow copying. The link is selected, so that you can copy it.",
  start: "Start",
  rejoin: "Rejoin the match",
  watch: "Watch the match",
  underWay: "A match is under way.",
  alone: "Send the link or read the code to a friend.",
  first: "Nobody else is here yet. They will join you when they open the link.",
  atDoor: "Someone with another version is waiting to join. Load the newest, in case yours is the older.",
  newVersion: "A player has a newer version. The room moves to it when you go back to the lobby.",
  allHere: "Start when everyone is here.",
  waitingFor: (host: string) => `Waiting for ${host} to start.`,
  reconnecting: "The server has gone. Trying again…",
};

export const terms = {
  mode: "Mode",
  ship: "Your ship",
  difficulty: "Difficulty",
  aboutDifficulty: (name: string, choosing: boolean) =>
    choosing ? `${name}. These are the ones that everyone here has opened.` : name,
  bots: "Bots",
  skill: "Their skill",
  skills: { novice: "Novice", expert: "Expert" },
};

export const crew = {
  heading: "Who is here",
  unnamed: (place: number) => `Pilot ${place}`,
  free: "Free seat",
  bot: "Bot",
  you: "You",
  host: "Host",
  watching: "Watching",
  ping: (milliseconds: number) => `${milliseconds} ms`,
  direct: "direct",
  relayed: "relayed",
  askRemove: "Remove this player?",
  aboutRemove: (name: string) => `${name} will be out of the room, and of any match in it.`,
  confirmRemove: "Remove",
};

// Which of the engine's functions a run by today's rules can do without: those that only sound, the inspector, online
// play and past rules reach. The page awaits `Engine.loadLateCode` before it uses any of those.

/** The calls of calls.def that the page makes only then. */
const lateCalls = /^sw_(inspector_\w+|match_\w+|start_match|receive_packet|lose_peer|tend_match)$/;
/** The methods of objects that only those calls make, and the one that is not called before `start_sound`. */
const lateMethods = /^shardwake::((net::Peer|app::Inspector|app::OnlineDriver)::|audio::Player::update)/;
/** What a past version's table points to, and the templates made for its systems. */
const pastRules = /\bgame::v\d+::/;
/** The optimiser merges equal functions under one name, so a small method may also serve something else. */
const leastDistinctBytes = 96;

export interface Program {
  names: Map<number, string>;
  bodies: Map<number, Uint8Array>;
  entrances: number[];
  callees: Map<number, number[]>;
}

/** Those, and whatever no other entrance reaches except through them. */
export function lateFunctions({ names, bodies, entrances, callees }: Program): number[] {
  const isMerged = (index: number) => entrances.indexOf(index) !== entrances.lastIndexOf(index);
  const isLate = (index: number) => {
    const name = names.get(index) ?? "";
    const distinct = (bodies.get(index)?.length ?? 0) >= leastDistinctBytes;
    return !isMerged(index) && (lateCalls.test(name) || (distinct && lateMethods.test(name)));
  };
  const isPast = (index: number) => pastRules.test(names.get(index) ?? "") && !isMerged(index);
  const early = new Set(entrances.filter((index) => !isLate(index) && !isPast(index)));
  for (const caller of early)
    for (const callee of callees.get(caller) ?? []) if (!isLate(callee)) early.add(callee);
  return [...bodies.keys()].filter((index) => !early.has(index));
}

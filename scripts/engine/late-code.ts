// Which of the engine's functions a run by today's rules can do without: those that only sound, bots, levels, clips,
// the inspector, online play and past rules reach. The page awaits `Engine.loadLateCode` before it uses any of those.

/** The calls of calls.def that the page makes only then. */
const lateCalls =
  /^sw_(inspector_\w+|level_\w+|clip_\w+|read_header|match_\w+|start_match|receive_packet|lose_peer|tend_match)$/;
/** The methods of objects that only those calls make, and those that are not called before `start_sound`. */
const lateMethods =
  /^shardwake::((net::Peer|app::Inspector|app::OnlineDriver)::|audio::(Player::update|Bank::|Voices::start))/;
/** What is called only through a pointer: the systems of past rules and of levels, and what is called `apart`. */
const lateTargets = [
  /\b(game::v\d+|trick|nlohmann)::/,
  /^shardwake::(bot::Crew::decide|bot::.*::draw_|replay::(\w*pack_level|custom_name)|audio::Mixer::|app::web::(level|inspector|match)_)/,
  /^fmt_fp$/, // printf's floats. Only the JSON library has a printf.
];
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
  const isTarget = (index: number) =>
    lateTargets.some((target) => target.test(names.get(index) ?? "")) && !isMerged(index);
  const early = new Set(entrances.filter((index) => !isLate(index) && !isTarget(index)));
  for (const caller of early)
    for (const callee of callees.get(caller) ?? []) if (!isLate(callee)) early.add(callee);
  return [...bodies.keys()].filter((index) => !early.has(index));
}

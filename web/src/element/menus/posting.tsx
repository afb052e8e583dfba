// Posting a run: asking first, and saying what became of it.

import { untracked } from "@preact/signals";
import type { VNode } from "preact";
import type { RunResult } from "../../api.ts";
import { Boards } from "../../boards/boards.ts";
import type { Delivery } from "../../boards/outbox.ts";
import type { Posted } from "../../boards/protocol.ts";
import { serverAddress } from "../../link-base.ts";
import { explain } from "../../messages.ts";
import { longestName } from "../../saves/scores.ts";
import { PostDialog } from "../../screens/posting.tsx";
import type { Answer } from "../../widgets/frames.tsx";
import type { App } from "../app/app.ts";

const known = new WeakMap<App, Map<string, Boards>>();

/** Those of the `server` attribute. */
export function boardsOf(app: App): Boards | undefined {
  const { attributes, host, t } = app;
  const server = attributes.server && serverAddress(attributes.server, host.ownerDocument.baseURI);
  if (!server) return undefined;
  const all = known.get(app) ?? new Map<string, Boards>();
  const onLate = (delivery: Delivery) =>
    app.say(
      "refused" in delivery ? t("post.lateRefused", { why: explain(t, delivery.refused) }) : t("post.late"),
    );
  known.set(app, all);
  if (!all.has(server))
    all.set(
      server,
      untracked(() => new Boards(server, () => app.saves, onLate, app.signal)),
    );
  return all.get(server);
}

type Showing = (delivery: { posted: Posted }) => void;

interface PostProps {
  app: App;
  boards: Boards;
  replay: Uint8Array<ArrayBuffer>;
  onPosted: Showing;
}

function PostMenu({ app, boards, replay, onPosted }: PostProps): VNode {
  const { saves, menus, runs, t } = app;
  const delivery = boards.deliveryOf(replay);
  const entry = runs.outcome?.replay === replay ? runs.outcome.entry : undefined;

  async function send(): Promise<void> {
    const { top } = menus;
    const outcome = await boards.post(replay, saves.settings.name);
    if (!("posted" in outcome)) return;
    if (menus.top !== top) return app.say(t("post.late"));
    menus.pop();
    onPosted(outcome);
  }

  function status(): string | undefined {
    if (delivery === "sending") return t("post.sending");
    if (!delivery) return undefined;
    if ("posted" in delivery) return t("post.late");
    if ("refused" in delivery) return explain(t, delivery.refused);
    return t(delivery.stored ? "post.kept" : "post.held", { why: explain(t, delivery.waiting) });
  }

  return (
    <PostDialog
      host={new URL(boards.client.server).host}
      nameField={{
        name: saves.settings.name,
        longest: longestName,
        onChange: (name) => (entry ? saves.rename(entry.id, name) : saves.changeSettings({ name })),
      }}
      status={status()}
      onPost={send}
    />
  );
}

/** Shows where the run stands if it has been posted, and otherwise asks first. */
function post(app: App, replay: Uint8Array<ArrayBuffer>, onPosted: Showing): void {
  const boards = boardsOf(app);
  const delivery = boards?.deliveryOf(replay);
  if (delivery && delivery !== "sending" && "posted" in delivery) onPosted(delivery);
  else if (boards) app.menus.push(<PostMenu {...{ app, boards, replay, onPosted }} />);
}

/** The button for a run that has just ended, if a board would take it. */
export function postButton(
  app: App,
  replay: Uint8Array<ArrayBuffer>,
  result: RunResult,
  onPosted: Showing,
): Answer | false {
  const boards = boardsOf(app);
  const { over, bot, practice, mode, stars, score } = result;
  if (!over || bot || practice || mode === "duel" || stars === 0 || score === 0 || !boards?.available)
    return false;
  const delivery = boards.deliveryOf(replay);
  const posted = delivery && delivery !== "sending" && "posted" in delivery;
  const label = result.level?.startsWith("custom-")
    ? "post.shortLink"
    : posted
      ? "boards.board"
      : "post.button";
  return [app.t(label), () => post(app, replay, onPosted)];
}

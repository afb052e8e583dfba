// The room between matches: its link and code, who is there, and what they will play.
import { h } from "../../ui/dom.ts";
import type { Screen } from "../../ui/menus.ts";
import { loadNewVersion } from "../../ui/new-version.ts";
import { icon } from "../../ui/parts/icons.ts";
import { linkField } from "../../ui/parts/link-field.ts";
import { nameField } from "../../ui/parts/name-field.ts";
import { action, primary, screen } from "../../ui/parts/widgets.ts";
import { spacedCode } from "../code.ts";
import type { Online } from "../online.ts";
import type { Room } from "../room.ts";
import { entrance, problems, lobby as words } from "../words.ts";
import { crewList } from "./crew-list.ts";
import { type Live, live } from "./live.ts";
import { naming } from "./naming.ts";
import { privacyChoice } from "./privacy.ts";
import { termsChoice } from "./terms.ts";

function invitation({ app, link }: Online, room: Room): HTMLElement {
  const { field, copy } = linkField(app, link, words);
  const share = () =>
    navigator
      .share({ text: words.invitation, url: link })
      .catch((error: Error) => (error.name === "AbortError" ? undefined : copy()));
  const copying = action(words.copy, copy);
  copying.toggleAttribute("data-default", !room.underWay && (room.players.length < 2 || !room.isHost));

  return h(
    "div",
    "invitation",
    h("p", "caps", words.code),
    h("p", { class: "room-code", translate: "no", dir: "ltr" }, spacedCode(room.code)),
    // A link to a file on this disk, or to a frame with no address, would be of no use to anyone else.
    /^https?:/.test(link) &&
      h("div", "row", field, copying, "share" in navigator && action(words.share, share)),
    /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(link) && h("small", "dim", words.onlyHere),
  );
}

function launcher(online: Online, room: Room): Live {
  const { app } = online;
  function start(): void {
    try {
      if (!room.hasCompany) app.say(problems.needsTwo);
      else online.start();
    } catch (error) {
      app.fail(error);
    }
  }
  const join = () => room.plan.match && online.seat?.fly(room.plan.match, true);
  const seated = () => room.plan.match?.members.includes(room.id);
  return live(
    app,
    "launcher",
    () => (room.underWay ? (seated() ? words.rejoin : words.watch) : room.isHost ? words.start : ""),
    (label) => [label && primary(label === words.start ? start : join, icon("play"), label)],
  );
}

function situation(online: Online, room: Room): Live {
  function read(): string | { host: string } {
    if (!room.connected) return words.reconnecting;
    if (room.underWay) return words.underWay;
    if (room.atDoor) return words.atDoor;
    if (room.isHost) return room.hasCompany ? words.allHere : room.isOwn ? words.alone : words.first;
    return { host: online.crew.find(({ host }) => host)?.name ?? "" };
  }
  const part = live(online.app, "room-status", read, (now) => [
    typeof now === "string" ? now : naming(words.waitingFor, now.host),
  ]);
  part.element.role = "status";
  return part;
}

const updater = ({ app }: Online, room: Room): Live =>
  live(
    app,
    "remedy",
    () => room.atDoor !== undefined && !room.underWay,
    (shown) => [shown && action(entrance.remedies.reload, () => loadNewVersion(app))],
  );

export function lobbyScreen(online: Online, room: Room): () => Screen {
  const { app } = online;
  return () => {
    const name = nameField(app.saves.settings.name, (text) => app.changeSettings({ name: text }));
    const [terms, crew, launch] = [termsChoice(online, room), crewList(online, room), launcher(online, room)];
    const [status, update, privacy] = [situation(online, room), updater(online, room), privacyChoice(online)];
    const onFrame = () => {
      for (const part of [terms, crew, launch, status, update, privacy]) part.update();
    };

    const heading = h(
      "div",
      "heading",
      h("h2", "", words.heading),
      action(words.leave, () => online.leave()),
    );
    const body = h(
      "div",
      "scroll lobby",
      h("section", "situation", status.element, update.element),
      h("div", "", invitation(online, room), crew.element, privacy.element),
      h("div", "", name.element, terms.element, launch.element),
    );
    return {
      element: screen("sheet", words.heading, h("div", "page", heading, body)),
      onNavigate: name.onNavigate,
      onFrame,
    };
  };
}

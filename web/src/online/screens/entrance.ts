// The way into a room: make one, or type a friend's code. It also says why a room was not entered.
import { button, h, setText } from "../../ui/dom.ts";
import type { Screen } from "../../ui/menus.ts";
import { focusInPlace } from "../../ui/navigation.ts";
import { loadNewVersion } from "../../ui/new-version.ts";
import { action, dialog, primary } from "../../ui/parts/widgets.ts";
import { common } from "../../ui/words/first.ts";
import { readCode, spacedCode, withPlainDigits } from "../code.ts";
import { menu } from "../match-words.ts";
import type { Online } from "../online.ts";
import { codeLength } from "../protocol.ts";
import { entrance as words } from "../words.ts";
import { live } from "./live.ts";
import { privacyChoice } from "./privacy.ts";

/** Milliseconds. The server takes a page to have stopped waiting after three times as long. */
const askEvery = 5000;

export function entranceScreen(online: Online): () => Screen {
  const { app } = online;
  let typed = "";
  const attempt = (entering: Promise<unknown>) =>
    entering.catch((error: Error) => error.name === "AbortError" || app.reportError(error));
  const join = () => attempt(online.join(typed));
  const back = () => {
    online.leave();
    app.menus.pop();
  };

  return () => {
    const field = h("input", {
      class: "field code",
      type: "text",
      inputmode: "numeric",
      enterkeyhint: "go",
      autocomplete: "off",
      dir: "ltr",
      spellcheck: "false",
      placeholder: words.placeholder,
      "aria-label": words.code,
      value: typed,
    });
    function type(text: string): void {
      const code = readCode(text);
      typed = code ? spacedCode(code) : text;
      if (field.value !== typed) field.value = typed;
      if (code) void join();
    }
    // Writing to the field would break off an input method's composition.
    field.addEventListener("input", (event) => (event as InputEvent).isComposing || type(field.value));
    field.addEventListener("compositionend", () => type(field.value));
    field.addEventListener("keydown", ({ key }) => key === "Enter" && !online.pending && join());

    // A gamepad has no digits.
    const digits = () => withPlainDigits(typed).replace(/\D/g, "");
    const key = (label: string, press: () => string) =>
      button("button", () => type(spacedCode(press())), label);
    const keys = () => [
      ...[..."1234567890"].map((digit) => key(digit, () => digits().slice(0, codeLength - 1) + digit)),
      key(words.erase, () => digits().slice(0, -1)),
    ];
    const keypad = live(
      app,
      "keypad",
      () => app.engine.device === "gamepad",
      (shown) => (shown ? keys() : []),
    );

    const remedy = live(
      app,
      "remedy",
      () => ({ kind: online.trouble?.remedy, stranded: online.trouble && online.seat?.interrupted }),
      ({ kind, stranded }) => [
        kind &&
          primary(
            () => (kind === "reload" ? loadNewVersion(app) : attempt(online.retry())),
            words.remedies[kind],
          ),
        stranded && action(menu.goAlone, () => online.seat?.resume()),
      ],
    );
    const host = primary(() => attempt(online.host()), words.host);
    // Frames stop in a hidden tab, where one who has gone to tell the others is still waiting.
    const asking = setInterval(() => {
      if (!element.isConnected || app.signal.aborted) clearInterval(asking);
      else if (online.trouble?.waits) online.retry(true).catch(() => {});
    }, askEvery);

    const privacy = privacyChoice(online);
    const status = h("p", { class: "room-status", role: "status" });
    const onFrame = () => {
      const offered = remedy.element.firstElementChild;
      for (const part of [keypad, remedy, privacy]) part.update();
      const offer = remedy.element.querySelector("button");
      host.toggleAttribute("data-default", host.classList.toggle("primary", !offer));
      // Someone who has typed a code is more likely to correct it.
      if (offer && offer !== offered && app.menus.cursor && !typed) focusInPlace(offer);
      status.classList.toggle("trouble", !online.pending);
      setText(
        status,
        online.pending
          ? words[online.pending === "host" ? "hosting" : "joining"]
          : (online.trouble?.text ?? ""),
      );
    };
    onFrame();

    const element = dialog(
      words.heading,
      h("p", "dim", words.about),
      host,
      h("p", "caps", words.or),
      h("div", "row joining", field, action(words.join, join)),
      keypad.element,
      status,
      remedy.element,
      privacy.element,
      action(common.back, back),
    );
    element.classList.add("entrance");
    return {
      element,
      back,
      onFrame,
      onKey: ({ key: pressed }) => {
        if (/^\p{Nd}$/u.test(pressed)) field.focus({ preventScroll: true });
        return false;
      },
    };
  };
}

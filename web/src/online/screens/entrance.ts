// The way into a room: make one, or type a friend's code. It also says why a room was not entered.
import { button, h, setText } from "../../ui/dom.ts";
import type { Screen } from "../../ui/menus.ts";
import { action, dialog, primary } from "../../ui/parts/widgets.ts";
import { common } from "../../ui/words/first.ts";
import { readCode, spacedCode } from "../code.ts";
import type { Online } from "../online.ts";
import { codeLength } from "../protocol.ts";
import { entrance as words } from "../words.ts";
import { live } from "./live.ts";

export function entranceScreen(online: Online): () => Screen {
  const { app } = online;
  let typed = "";
  const attempt = (entering: Promise<unknown>) =>
    entering.catch((error: Error) => error.name === "AbortError" || app.reportError(error));
  const join = () => attempt(online.join(typed));
  const back = () => {
    online.leave();
    online.trouble = "";
    app.menus.pop();
  };

  return () => {
    const field = h("input", {
      class: "field code",
      type: "text",
      inputmode: "numeric",
      enterkeyhint: "go",
      autocomplete: "off",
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
    field.addEventListener("input", () => type(field.value));
    field.addEventListener("keydown", ({ key }) => key === "Enter" && !online.pending && join());

    // A gamepad has no digits.
    const digits = () => typed.replace(/\D/g, "");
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

    const status = h("p", { class: "room-status", role: "status" });
    const onFrame = () => {
      keypad.update();
      status.classList.toggle("trouble", !online.pending);
      setText(
        status,
        online.pending ? words[online.pending === "host" ? "hosting" : "joining"] : online.trouble,
      );
    };
    onFrame();

    const element = dialog(
      words.heading,
      h("p", "dim", words.about),
      primary(() => attempt(online.host()), words.host),
      h("p", "caps", words.or),
      h("div", "row joining", field, action(words.join, join)),
      keypad.element,
      status,
      action(common.back, back),
    );
    element.classList.add("entrance");
    return {
      element,
      back,
      onFrame,
      onKey: ({ key: pressed }) => {
        if (/^\d$/.test(pressed)) field.focus({ preventScroll: true });
        return false;
      },
    };
  };
}

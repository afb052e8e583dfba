// The pause menu.

import type { App } from "../app.ts";
import { keysInUse } from "../bindings.ts";
import { h } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { icon } from "../parts/icons.ts";
import { crewLegend, legend } from "../parts/legend.ts";
import { corner } from "../parts/tools.ts";
import { action, primary, screen } from "../parts/widgets.ts";
import { boardNames, clock, grouped } from "../words.ts";
import { helpScreen } from "./help.ts";
import { settingsScreen } from "./settings.ts";

export function pauseScreen(app: App): () => Screen {
  const { engine, menus, runs } = app;
  const resume = () => engine.resume();

  return () => {
    const { score, ticks, players, ranked, replayFull } = engine.run;
    const summary = `${boardNames[runs.board]} · ${grouped(score)} · ${clock(ticks)}`;
    const items = h(
      "div",
      "menu",
      primary(resume, icon("play"), h("span", "", "Resume")),
      action("Restart", () => runs.restart()),
      action("How to play", () => menus.push(helpScreen(app))),
      action("Settings", () => menus.push(settingsScreen(app))),
      action("Inspector", app.toggleInspector),
      action(ranked && !replayFull ? "Save and quit" : "Quit", () => {
        runs.suspend();
        engine.quit();
      }),
    );
    const heading = h("div", "brand", h("h2", "headline", "Paused"), h("p", "caps", summary));
    const controls = players > 1 ? crewLegend(app, players) : legend(app);
    const { bindings } = app.saves.settings;

    return {
      element: screen(
        "side paused",
        "Paused",
        h("div", "column scroll", heading, items),
        corner(app),
        controls,
      ),
      back: resume,
      onKey({ code }) {
        const resumes = keysInUse(bindings, players, ["pause"]).includes(code);
        if (resumes) resume();
        return resumes;
      },
    };
  };
}

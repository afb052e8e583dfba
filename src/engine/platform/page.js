// An Emscripten library that keeps SDL a good guest. Left alone, SDL listens to the whole page and cancels
// Tab, shortcuts, the wheel and touches. Here it hears only its canvas and `Module.relay`, a private
// EventTarget to which the page copies the key and mouse events that are meant for the game.

const unheard = ["wheel", "touchstart", "touchend", "touchmove", "touchcancel", "mouseenter", "mouseleave"]
  .concat(["keypress", "focus", "blur", "resize", "visibilitychange", "beforeunload"])
  .concat(["fullscreenchange", "pointerlockchange"]);
for (const event of unheard) addToLibrary({ [`emscripten_set_${event}_callback_on_thread`]: () => 0 });

addToLibrary({
  page_confine_sdl__deps: ["$specialHTMLTargets"],
  page_confine_sdl: () => {
    const documentTarget = 1;
    specialHTMLTargets["#canvas"] = Module.canvas;
    specialHTMLTargets["#relay"] = specialHTMLTargets[documentTarget] = Module.relay;
  },

  page_frame_time: () => document.timeline.currentTime ?? performance.now(),

  page_restore_extensions__deps: ["$GL"],
  page_restore_extensions: () => {
    GL.currentContext.initExtensionsDone = false;
    GL.initExtensions(GL.currentContext);
  },

  page_frame_begun: () => Module.beforeFrame(),
  page_frame_done: () => Module.onFrame(),

  // Where the main loop sends what is thrown out of a frame, such as a trap. A program's exit comes here too.
  $handleException__deps: ["$ExitStatus"],
  $handleException: (error) => {
    if (error instanceof ExitStatus) return error.status;
    Module.onAbort?.();
    throw error;
  },
});

// The style sheets of the first screens. The bundler confines each but base.css to `.ui`, since the inspector
// shares the root.

import base from "./base.css";
import common from "./common.css";
import longWords from "./long-words.css";
import overlays from "./overlays.css";
import panels from "./panels.css";
import sheets from "./sheets.css";
import side from "./side.css";
import sizes from "./sizes.css";
import widgets from "./widgets.css";

export const firstStyles = base + common + widgets + side + sheets + panels + sizes + overlays + longWords;

// The bundler gives each file its messages. Under Node, importing this gives them all.
import { compileCatalogue, readCatalogue } from "../../scripts/messages.ts";
import { addEnglish } from "../../web/src/messages.ts";

addEnglish(compileCatalogue(readCatalogue()));

export { english, isLabel } from "../../web/src/messages.ts";

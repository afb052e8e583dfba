// The language of a tree of components, and how its text reaches the page.

import { createContext, options } from "preact";
import { useContext } from "preact/hooks";
import { english, type Translator } from "../messages.ts";

export const Words = createContext(english);

export const useWords = (): Translator => useContext(Words);

// A browser's translator swaps text nodes for its own, and Preact would go on writing to the old ones. So an
// element that holds only text is given it whole.
const nextHook = options.vnode;
options.vnode = (vnode) => {
  const { children, ...rest } = vnode.props;
  if (typeof vnode.type === "string" && vnode.type !== "text" && typeof children === "string")
    vnode.props = { ...rest, textContent: children } as never;
  nextHook?.(vnode);
};

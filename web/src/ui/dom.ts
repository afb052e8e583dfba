// Builds elements without parsing any markup, so a player's text can only ever be text and a strict content
// security policy has nothing to object to. Listeners added here go away with their elements.

export type Child = Node | string | false | undefined;

/** Attributes by name. `true` sets an empty one, `false` and undefined leave it out. */
type Attributes = Record<string, string | number | boolean | undefined>;

function fill<E extends Element>(element: E, attributes: Attributes | string, children: Child[]): E {
  const named = typeof attributes === "string" ? { class: attributes || undefined } : attributes;
  for (const [name, value] of Object.entries(named)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  setChildren(element, ...children);
  return element;
}

/** An HTML element. A string in place of the attributes is its class. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes | string, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function setChildren(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function button(
  attributes: Attributes | string,
  press: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = h("button", attributes, ...children);
  element.type = "button";
  element.addEventListener("click", press);
  return element;
}

const written = new WeakMap<Node, string>();

/** Writes only a change. What the node holds is no guide to that, since a browser may have translated it. */
export function setText(node: Node, text: string): void {
  if (written.get(node) !== text) node.textContent = text;
  written.set(node, text);
}

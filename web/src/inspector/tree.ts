// The panel is described afresh on each refresh, and the page is patched to match. Elements that stay keep their
// focus, their scroll position and whatever is being typed. Text is only ever set as text.

type Attributes = Record<string, string | number | boolean | undefined>;
export type Content = Tree | string | false | undefined | Content[];

export interface Tree {
  tag: string;
  /** An element is reused only for the same tag and `key`. `onclick` and `onchange` go in `handlers`. */
  attributes: Attributes;
  handlers: Handlers;
  children: (Tree | string)[];
}

interface Handlers {
  onclick?(): void;
  onchange?(control: HTMLInputElement): void;
}

function flatten(content: Content): (Tree | string)[] {
  return Array.isArray(content) ? content.flatMap(flatten) : content ? [content] : [];
}

/** A string in place of the attributes is the class. */
export function el(
  tag: string,
  properties: string | (Handlers & Record<string, unknown>) = {},
  ...content: Content[]
): Tree {
  const { onclick, onchange, ...attributes } =
    typeof properties === "string" ? ({ class: properties || undefined } as Handlers) : properties;
  const handlers = { onclick, onchange } as Handlers;
  return { tag, attributes: attributes as Attributes, handlers, children: flatten(content) };
}

const shown = new WeakMap<Node, Tree>();

function create(tree: Tree | string): ChildNode {
  return typeof tree === "string" ? document.createTextNode("") : document.createElement(tree.tag);
}

function fits(node: Node, tree: Tree | string): boolean {
  if (typeof tree === "string") return node.nodeType === Node.TEXT_NODE;
  const old = shown.get(node);
  return old?.tag === tree.tag && old.attributes.key === tree.attributes.key;
}

function update(element: HTMLElement, tree: Tree, rescueFocus: (leaving: Node) => void): void {
  const { key: _, value, checked, ...attributes } = tree.attributes;
  const old = shown.get(element)?.attributes ?? {};
  shown.set(element, tree);
  for (const name of Object.keys({ ...old, ...attributes })) {
    const now = attributes[name];
    if (now === undefined || now === false) element.removeAttribute(name);
    else if (now !== old[name]) element.setAttribute(name, now === true ? "" : String(now));
  }
  patch(element, tree.children, rescueFocus);

  const { onclick, onchange } = tree.handlers;
  const control = element as HTMLInputElement;
  element.onclick = onclick ?? null;
  element.onchange = onchange ? () => onchange(control) : null;
  if (checked !== undefined) control.checked = checked === true;
  if (value !== undefined && !element.matches(":focus")) control.value = String(value);
}

/** `rescueFocus` is told of each node before it is removed. */
export function patch(parent: Node, content: Content, rescueFocus: (leaving: Node) => void): void {
  const trees = flatten(content);
  const nodes = [...parent.childNodes];
  for (const [i, tree] of trees.entries()) {
    let node = nodes[i];
    if (!node || !fits(node, tree)) {
      const fresh = create(tree);
      if (node) rescueFocus(node);
      node ? node.replaceWith(fresh) : parent.appendChild(fresh);
      node = fresh;
    }
    if (typeof tree !== "string") update(node as HTMLElement, tree, rescueFocus);
    else if (node.nodeValue !== tree) node.nodeValue = tree;
  }
  for (const node of nodes.slice(trees.length)) {
    rescueFocus(node);
    node.remove();
  }
}

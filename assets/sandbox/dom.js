export const byId = (id) => document.getElementById(id);

/** Makes an element. A string among its children is always text, and an absent child or attribute is left out. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node.addEventListener(name.replace(/^on/, ''), value);
    else if (value || value === 0) node.setAttribute(name, value === true ? '' : value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

export function button(attributes, ...children) {
  return element('button', { type: 'button', ...attributes }, ...children);
}

const drawn = new WeakMap();

/** Draws a node for each item, but leaves alone those of unchanged items, so that focus and pictures stay. */
export function drawList(parent, items, draw, context) {
  const earlier = drawn.get(parent) ?? new Map();
  const nodes = new Map(
    items.map((item) => {
      const key = JSON.stringify([item, context]);
      return [key, earlier.get(key) ?? draw(item)];
    }),
  );
  drawn.set(parent, nodes);
  for (const [key, node] of earlier) if (!nodes.has(key)) node.remove();
  for (const [index, node] of [...nodes.values()].entries()) {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  }
}

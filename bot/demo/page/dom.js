// Small helpers for building and updating the page.

/** An element. Children that are strings stay text. */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

/** Make `node` look like `wanted`, keeping its elements, so that focus and taps survive. */
export function morph(node, wanted) {
  if (node.isEqualNode(wanted)) return node;
  if (node.nodeName !== wanted.nodeName || node.nodeType !== Node.ELEMENT_NODE) {
    node.replaceWith(wanted);
    return wanted;
  }
  for (const { name } of [...node.attributes]) {
    if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (node instanceof HTMLInputElement) node.checked = wanted.checked;
  fill(node, [...wanted.childNodes]);
  return node;
}

export function fill(parent, children) {
  const old = [...parent.childNodes];
  for (const [place, child] of children.entries()) {
    if (old[place]) morph(old[place], child);
    else parent.append(child);
  }
  for (const extra of old.slice(children.length)) extra.remove();
}

export function translate(root, words) {
  for (const node of root.querySelectorAll("[data-word]")) {
    node.textContent = words[node.dataset.word];
  }
  for (const node of root.querySelectorAll("[data-label]")) {
    node.ariaLabel = words[node.dataset.label];
  }
  for (const node of root.querySelectorAll("[data-hint]")) {
    node.placeholder = words[node.dataset.hint];
  }
}

let hiding;

/** With no `seconds`, it stays until the next one. Empty text takes it away. */
export function toast(text, seconds) {
  const node = document.querySelector("#toast");
  clearTimeout(hiding);
  node.textContent = text;
  node.hidden = !text;
  if (seconds) hiding = setTimeout(() => toast(""), seconds * 1000);
}

let pressed = false;
const waiting = [];

/** Change the page now, or once the finger that is on it has lifted and its tap has landed. */
export function betweenTaps(change) {
  if (pressed || waiting.length) waiting.push(change);
  else change();
}

function release() {
  pressed = false;
  // A touch's click comes a moment after the finger lifts.
  setTimeout(() => {
    while (!pressed && waiting.length) waiting.shift()();
  }, 60);
  if (!waiting.length) waiting.push(() => {});
}

addEventListener("pointerdown", (event) => {
  // A select's own list takes the pointer, and never says that it has lifted.
  pressed = event.button === 0 && Boolean(event.target.closest("button, a, input[type=checkbox]"));
});
for (const ending of ["pointerup", "pointercancel", "blur"]) addEventListener(ending, release);

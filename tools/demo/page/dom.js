// Making and replacing elements. Text only ever becomes a text node, so nothing can be read as HTML.

const unfinishedWork = new WeakMap(); // a count for each element

/** Properties that begin with "on" are listeners. Attributes and children that are false or null are left out. */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) made.setAttribute(name, value);
  }
  made.append(...children.flat().filter((child) => child !== false && child != null));
  return made;
}

/** The keyboard's focus goes to the new element with the same `data-key`, or else to the parent. */
export function replaceChildren(parent, children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...children);
  if (!focused || focused === parent) return;
  const same = [...parent.querySelectorAll("[data-key]:enabled")].find((one) => one.dataset.key === focused.dataset.key);
  (same ?? parent).focus({ preventScroll: true });
}

/** Marks an element as busy until all its work is done, and gives this work's result. */
export async function busyDuring(target, work) {
  unfinishedWork.set(target, (unfinishedWork.get(target) ?? 0) + 1);
  target.setAttribute("aria-busy", "true");
  const result = await work;
  unfinishedWork.set(target, unfinishedWork.get(target) - 1);
  if (!unfinishedWork.get(target)) target.removeAttribute("aria-busy");
  return result;
}

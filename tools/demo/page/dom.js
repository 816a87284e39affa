// Making and replacing elements. Text only ever becomes a text node, so nothing can be read as HTML.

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

/** Marks a control as busy until the work is done, and gives the work's result. */
export async function busyDuring(control, work) {
  control.setAttribute("aria-busy", "true");
  const result = await work;
  control.removeAttribute("aria-busy");
  return result;
}

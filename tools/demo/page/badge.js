// The marks for what is unread: a number for notifications, and a dot for anything else.

import { element } from "./dom.js";

export function badge({ notifications, unread }) {
  if (notifications) {
    return element("span", { class: "badge", role: "img", "aria-label": `${notifications} unread` }, String(notifications));
  }
  return Boolean(unread) && element("span", { class: "badge dot", role: "img", "aria-label": "unread" });
}

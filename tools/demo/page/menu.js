// The sheet in which a select's options are picked. It starts from the message's own picks each time.

import { dialogById } from "./dialog.js";
import { element } from "./dom.js";
import { emojiOf } from "./emoji.js";

const dialog = dialogById("menu");
const [heading, list, footer, hint, done] = ["h2", ".options", "footer", ".hint", ".done"].map((selector) =>
  dialog.querySelector(selector),
);

/** `send` is given the picked values, even if they are the same as before. Closing the sheet sends nothing. */
export function chooseFrom(select, send) {
  function finish(values) {
    dialog.close();
    send(values);
  }
  heading.textContent = select.placeholder ?? "Make a selection";
  footer.hidden = select.max_values === 1;
  if (footer.hidden) offerOne(select, finish);
  else offerSeveral(select, finish);
  dialog.showModal();
}

function offerOne(select, finish) {
  const buttons = select.options.map((option) => {
    const properties = { class: "option", "aria-current": option.default, onclick: () => finish([option.value]) };
    return element("button", properties, describe(option));
  });
  list.replaceChildren(...buttons);
}

function offerSeveral({ options, min_values: fewest, max_values: most }, finish) {
  const picked = () => [...list.querySelectorAll(":checked")].map((box) => box.value);
  function showCount() {
    const count = picked().length;
    const wanted = fewest === most ? fewest : `${fewest} to ${most}`;
    hint.textContent = `Pick ${wanted}. You have ${count}.`;
    done.disabled = count < fewest || count > most;
  }
  const rows = options.map((option) => {
    const box = element("input", { type: "checkbox", value: option.value, checked: option.default, onchange: showCount });
    return element("label", { class: "option" }, describe(option), box);
  });
  list.replaceChildren(...rows);
  done.onclick = () => finish(picked());
  showCount();
}

function describe(option) {
  const detail = option.description && element("small", {}, option.description);
  return [emojiOf(option), element("span", { class: "label" }, option.label, detail)];
}

// The list above the message box, which suggestions.py fills while a command is typed.

import { element } from "./dom.js";
import { request } from "./socket.js";

export class Suggestions {
  #root;
  #list;
  #input;
  #onPick;
  #lastAsked = 0;

  constructor(pane, input, onPick) {
    this.#root = pane.querySelector(".suggestions");
    this.#list = this.#root.querySelector(".list");
    this.#input = input;
    this.#onPick = onPick;
    this.#list.id = `${pane.id}-suggestions`;
    input.setAttribute("aria-controls", this.#list.id);
    input.addEventListener("keydown", (event) => this.#onKey(event));
    // The message box keeps the focus, so that a phone's keyboard does not close and open at each pick.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  async update(channel, text) {
    if (!text.trimStart().startsWith("/")) {
      this.close();
      return;
    }
    const asked = ++this.#lastAsked;
    this.#highlight(null);
    this.#root.setAttribute("aria-busy", "true");
    const reply = await request("suggest", { channel, text });
    if (asked !== this.#lastAsked) return;
    this.#root.querySelector(".heading").textContent = reply.refusal ?? reply.heading;
    this.#list.replaceChildren(...(reply.items ?? []).map((item, index) => this.#option(item, index)));
    this.#list.scrollTop = 0;
    this.#setOpen(true);
  }

  close() {
    this.#lastAsked++;
    this.#setOpen(false);
  }

  #setOpen(open) {
    this.#highlight(null);
    this.#root.hidden = !open;
    this.#root.removeAttribute("aria-busy");
    this.#input.setAttribute("aria-expanded", String(open));
  }

  #option({ label, detail, line }, index) {
    const properties = { role: "option", id: `${this.#list.id}-${index}`, onclick: () => this.#onPick(line) };
    return element("div", properties, element("span", { class: "label" }, label), element("small", {}, detail));
  }

  #onKey(event) {
    if (this.#root.hidden || event.isComposing) return;
    const current = this.#highlighted();
    if (event.key === "ArrowDown") this.#highlight(current?.nextElementSibling ?? this.#list.firstElementChild);
    else if (event.key === "ArrowUp") this.#highlight(current?.previousElementSibling ?? this.#list.lastElementChild);
    else if (event.key === "Escape") this.close();
    else if (current && ["Enter", "Tab"].includes(event.key)) current.click();
    else return;
    event.preventDefault();
  }

  #highlighted() {
    return this.#list.querySelector("[aria-selected]");
  }

  #highlight(option) {
    this.#highlighted()?.removeAttribute("aria-selected");
    this.#input.removeAttribute("aria-activedescendant");
    if (!option) return;
    option.setAttribute("aria-selected", "true");
    option.scrollIntoView({ block: "nearest" });
    this.#input.setAttribute("aria-activedescendant", option.id);
  }
}

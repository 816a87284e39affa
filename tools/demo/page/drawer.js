// On a narrow screen the sidebar slides over the chat. On a wide one it is always there.

const wide = matchMedia("(min-width: 1100px)");
const [main, opener, closer] = ["main", "#open-sidebar", "#close-sidebar"].map((one) => document.querySelector(one));

export function openDrawer() {
  if (wide.matches) {
    document.querySelector("#players [aria-pressed=true]").focus();
    return;
  }
  setOpen(true);
  closer.focus();
}

export function closeDrawer() {
  if (!main.inert) return;
  setOpen(false);
  opener.focus();
}

function setOpen(open) {
  document.body.classList.toggle("drawer-open", open);
  main.inert = open;
}

opener.addEventListener("click", openDrawer);
closer.addEventListener("click", closeDrawer);
document.querySelector("#shade").addEventListener("click", closeDrawer);
wide.addEventListener("change", closeDrawer);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeDrawer();
});

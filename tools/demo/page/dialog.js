// What the page's dialogs share: their button closes them, and so does a tap beside them.

export function dialogById(id) {
  const dialog = document.getElementById(id);
  dialog.querySelector(".close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) dialog.close();
  });
  return dialog;
}

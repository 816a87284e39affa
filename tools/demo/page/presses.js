// A browser drops a click if its button is replaced or moved between the press and the release.
// So whatever changes the page waits here while a finger, a mouse button or the space bar is down.

const CLICK_DELAY_MS = 400; // A touch screen may report the click this long after the finger has lifted.

const waiting = [];
let pressed = false;
let releaseTimer;

export function whenNotPressed(change) {
  if (pressed) waiting.push(change);
  else change();
}

function press() {
  clearTimeout(releaseTimer);
  pressed = true;
}

function release() {
  clearTimeout(releaseTimer);
  pressed = false;
  while (waiting.length) waiting.shift()();
}

function releaseUnlessClicked() {
  clearTimeout(releaseTimer);
  releaseTimer = setTimeout(release, CLICK_DELAY_MS);
}

addEventListener("pointerdown", press);
addEventListener("pointerup", releaseUnlessClicked);
addEventListener("keydown", (event) => {
  if (event.key === " " && event.target.matches("button")) press();
});
addEventListener("keyup", (event) => {
  if (event.key === " " && pressed) releaseUnlessClicked();
});
// A click reaches the window last, when the button has already handled it.
for (const ending of ["click", "pointercancel", "contextmenu", "blur"]) addEventListener(ending, release);

// Where a timeline is scrolled to. It stays at the newest message, or keeps the last answer's buttons in
// view, until the visitor scrolls elsewhere.

const NEAR_PIXELS = 4;

export class Scrolling {
  #timeline;
  #newerButton;
  #automatic = true;
  #kept = null; // the message that must stay in view
  #lastSet = 0;

  constructor(timeline, newerButton) {
    this.#timeline = timeline;
    this.#newerButton = newerButton;
    timeline.addEventListener("scroll", () => this.#onScroll());
    newerButton.addEventListener("click", () => this.toEnd());
    const sizes = new ResizeObserver(() => this.adjust());
    for (const watched of [timeline, ...timeline.children]) sizes.observe(watched);
  }

  toEnd() {
    this.keepInView(null);
  }

  keepInView(article) {
    this.#automatic = true;
    this.#kept = article;
    this.adjust();
  }

  /** Call this after the messages have changed. */
  adjust() {
    if (this.#automatic) {
      this.#timeline.scrollTop = this.#kept?.isConnected ? this.#furthestShowing(this.#kept) : this.#timeline.scrollHeight;
      this.#lastSet = this.#timeline.scrollTop;
    }
    if (this.#isAtEnd()) this.#newerButton.hidden = true;
  }

  noteNewMessage() {
    this.#newerButton.hidden = this.#isAtEnd();
  }

  /** A message that is too tall to fit shows its foot, where its buttons are. */
  #furthestShowing(article) {
    const foot = article.offsetTop + article.offsetHeight;
    return Math.max(article.offsetTop, foot - this.#timeline.clientHeight);
  }

  #onScroll() {
    if (Math.abs(this.#timeline.scrollTop - this.#lastSet) < 1) return;
    this.#lastSet = this.#timeline.scrollTop;
    this.#automatic = this.#isAtEnd();
    this.#kept = null;
    if (this.#isAtEnd()) this.#newerButton.hidden = true;
  }

  #isAtEnd() {
    const { scrollHeight, scrollTop, clientHeight } = this.#timeline;
    return scrollHeight - scrollTop - clientHeight < NEAR_PIXELS;
  }
}

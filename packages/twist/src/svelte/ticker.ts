const SECOND = 1000;

/** Calls back after each second of running time. A stop keeps the part of a second that has gone, and nothing is caught up. */
export class Ticker {
  #left = SECOND;

  /** Gives the function that stops it. */
  start(ontick: () => void): () => void {
    let due = performance.now() + this.#left;
    let timer = setTimeout(function tick() {
      const now = performance.now();
      due = now - due < SECOND / 4 ? due + SECOND : now + SECOND;
      timer = setTimeout(tick, due - now);
      ontick();
    }, this.#left);
    return () => {
      clearTimeout(timer);
      this.#left = Math.max(0, due - performance.now());
    };
  }

  reset(): void {
    this.#left = SECOND;
  }
}

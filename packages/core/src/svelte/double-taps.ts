const WINDOW = 200;
const REACH = 30;
const PARTS_OF_A_TAP = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'] as const;

/**
 * Keeps the second half of a double tap from answering the next question. Only a tap that comes at once,
 * on the spot where the last one made a move, is dropped; so quick play elsewhere, or by keys, is untouched.
 */
export class DoubleTapGuard {
  #tap: { readonly x: number; readonly y: number } | undefined;
  #spent: { readonly x: number; readonly y: number; readonly until: number } | undefined;
  #isDropping = false;

  /** Call when something has been answered. It counts only while a tap is being handled. */
  spend(): void {
    const tap = this.#tap;
    if (!tap) return;
    const until = (): void => void (this.#spent = { ...tap, until: performance.now() + WINDOW });
    until();
    // Again once the answer has been drawn, which may itself take a while.
    setTimeout(until);
  }

  readonly attach = (element: HTMLElement): (() => void) => {
    const stopping = new AbortController();
    const options = { capture: true, signal: stopping.signal };
    for (const type of PARTS_OF_A_TAP) element.addEventListener(type, (event) => this.#hear(event), options);
    element.addEventListener('keydown', dropHeldKey, options);
    return () => stopping.abort();
  };

  #hear(event: MouseEvent): void {
    const isByKey = event.type === 'click' && event.detail === 0;
    if (isByKey) return;
    const { clientX: x, clientY: y } = event;
    if (event.type === 'pointerdown') {
      const spent = this.#spent;
      this.#isDropping =
        !!spent && event.timeStamp < spent.until && Math.hypot(x - spent.x, y - spent.y) < REACH;
    }
    if (this.#isDropping) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    const tap = (this.#tap = { x, y });
    setTimeout(() => this.#tap === tap && (this.#tap = undefined));
  }
}

function dropHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && event.target instanceof HTMLButtonElement)
    event.preventDefault();
}

const STAGE = '[data-stage]';
const NEXT_CONTROLS = ['[data-playable][tabindex="0"]', '.pl-button.primary:enabled'];

/**
 * Keeps the keyboard with the game. A button that is clicked does not take the focus, so Space and Enter
 * stay the board's; and when the focused control goes away, the focus waits on the board for the next one.
 */
export function keepFocus(frame: HTMLElement): () => void {
  const root = frame.getRootNode() as Document | ShadowRoot;
  const stage = (): HTMLElement | null => frame.querySelector(STAGE);
  const rest = (): void => stage()?.focus({ preventScroll: true });
  let held: HTMLElement | undefined;
  let isByKeyboard = false;
  /** The control that went away under the keyboard. */
  let lost: HTMLElement | undefined;

  function onmousedown(event: MouseEvent): void {
    [isByKeyboard, lost] = [false, undefined];
    if (!(event.target as Element).closest('button.pl-button:not(dialog *, form *)')) return;
    event.preventDefault();
    const focused = root.activeElement;
    if (!frame.contains(focused) || focused!.matches('.pl-button')) rest();
  }

  function onchange(): void {
    if (held && (!held.isConnected || held.matches(':disabled'))) {
      const isNowhere = root.activeElement === held || document.activeElement === document.body;
      lost = isNowhere && isByKeyboard ? held : undefined;
      held = undefined;
      if (isNowhere) rest();
    }
    if (!lost || !root.activeElement?.matches(STAGE)) return;
    const others = NEXT_CONTROLS.map((selector) => stage()!.querySelector<HTMLElement>(selector));
    const next = lost.isConnected && !lost.matches(':disabled') ? lost : others.find(Boolean);
    next?.focus({ preventScroll: true });
  }

  const stopping = new AbortController();
  const options = { capture: true, signal: stopping.signal };
  frame.addEventListener('mousedown', onmousedown, options);
  frame.addEventListener('keydown', () => (isByKeyboard = true), options);
  frame.addEventListener('focusin', (event) => (held = event.target as HTMLElement), options);
  document.addEventListener(
    'pointerdown',
    (event) => event.composedPath().includes(frame) || (held = undefined),
    options,
  );
  const observer = new MutationObserver(onchange);
  observer.observe(frame, { subtree: true, childList: true, attributeFilter: ['disabled', 'data-playable'] });
  return () => {
    stopping.abort();
    observer.disconnect();
  };
}

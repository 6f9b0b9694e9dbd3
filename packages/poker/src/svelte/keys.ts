/** The key of a shortcut in lower case, or '' if the press was meant for a control or for the browser. */
export function shortcutOf(event: KeyboardEvent): string {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || event.repeat) return '';
  const taken =
    key === 'Enter' || key === ' '
      ? 'button, a, input, select, textarea, summary'
      : 'input:not([type=range], [type=checkbox]), select, textarea';
  return target instanceof Element && target.closest(`dialog, ${taken}`) ? '' : key.toLowerCase();
}

/** Arrow keys move the focus among the buttons of a grid, which is one stop for the Tab key. */
export function moveInGrid(event: KeyboardEvent & { currentTarget: HTMLElement }, columns: number): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

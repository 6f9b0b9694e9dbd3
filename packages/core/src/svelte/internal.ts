// What the components of Parlour's packages share among themselves. It may change in any release.
export { defineElement, type ElementSpec } from './define-element.js';
export { getHost, provideHost, useSay, type Host } from './host.js';
export { keepFocus } from './keep-focus.js';
export { mountable } from './mountable.js';

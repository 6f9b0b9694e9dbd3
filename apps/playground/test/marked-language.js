// A language in which every phrase is marked and longer, and a check of a page that shows it.
import { HOLE, splitKey } from '@parlour/core/internal';
import { readFileSync } from 'node:fs';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MARKED = [...'áƀçďéƒğĥíĵķĺɱñóþǫŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŤÚṼŴẊÝŽ'];

/** Every letter gets an accent, which is the mark. Each second vowel is doubled, which makes text a quarter longer. */
const markWords = (text) =>
  text.replace(/[A-Za-z]+/g, (word) => {
    let vowels = 0;
    return word
      .replace(/[aeiou]/g, (vowel) => (vowels++ % 2 ? vowel : vowel + vowel))
      .replace(/./g, (letter) => MARKED[PLAIN.indexOf(letter)]);
  });

function marked(english) {
  const parts = english.split(/(\{[^}]*\}|\[[\w-]+\])/);
  const markForms = (hole) =>
    hole.replace(HOLE, (whole, _field, _type, forms) =>
      forms ? whole.replace(`|${forms}`, `|${markWords(forms)}`) : whole,
    );
  return parts.map((part, at) => (at % 2 ? markForms(part) : markWords(part))).join('');
}

const keys = ['packages/frame/src', 'examples/shedding/src'].flatMap((folder) =>
  Object.keys(
    JSON.parse(readFileSync(new URL(`../../../${folder}/languages/de.json`, import.meta.url), 'utf8')),
  ),
);
const translation = Object.fromEntries(keys.map((key) => [key, marked(splitKey(key)[0])]));

/** For `openPage`'s `prepare`, with the locale `de`: the marked language is served in place of German. */
export const withMarkedGerman = (page) =>
  page.route(/\/assets\/de-[^/]*\.js$/, (route) =>
    route.fulfill({
      contentType: 'text/javascript; charset=utf-8',
      body: `export default ${JSON.stringify(translation)}`,
    }),
  );

/** Runs in the page. Gives each text that is unmarked, and each that spills out of its button, its box or the window. */
export function faultsOnPage() {
  const faults = [];
  const months = Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month).toLocaleDateString('de', { month: 'long' }),
  );
  // The browser words lists and dates, and Twist's words are English in any language.
  const given = new RegExp(
    `\\b(und|${months.join('|')}${location.hash.startsWith('#/twist') ? '|[A-Z]+' : ''})\\b`,
    'g',
  );
  function read(text, element) {
    if (
      !element.closest('[translate=no], code, style, script') &&
      /[A-Za-z]{2}/.test(text.replace(given, ''))
    )
      faults.push(`unmarked: ${text.trim()}`);
  }
  for (const element of document.body.querySelectorAll('*'))
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt', 'data-sign'])
      read(element.getAttribute(name) ?? '', element);

  function spillOf(node) {
    const range = document.createRange();
    range.selectNode(node);
    const { left, right, top, bottom, width, height } = range.getBoundingClientRect();
    if (width === 0) return undefined;
    // A line's box stands a little above and below its letters.
    const slack = Math.min(6, height / 4);
    let [canScrollAcross, canScrollDown] = [false, false];
    for (let box = node.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(box);
      if (display === 'inline' || display === 'contents') continue;
      canScrollAcross ||=
        box.matches('ol[tabindex], [role=group][tabindex], [data-tray]') && /auto|scroll/.test(overflowX);
      canScrollDown ||= /auto|scroll/.test(overflowY);
      const edge = box.getBoundingClientRect();
      // It is for screen readers alone.
      if (edge.width <= 1 && edge.height <= 1 && overflowX === 'hidden') return undefined;
      const holdsIt = box.matches('button, .pl-panel, html');
      const isWider = left < edge.left - 1.5 || right > edge.right + 1.5;
      const isTaller = top < edge.top - slack || bottom > edge.bottom + slack;
      if (
        (isWider && !canScrollAcross && (holdsIt || overflowX !== 'visible')) ||
        (isTaller && !canScrollDown && (holdsIt || overflowY !== 'visible'))
      )
        return `${isWider ? 'wider' : 'taller'} than ${box.localName}.${box.classList[0] ?? ''}`;
    }
    return undefined;
  }
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    read(node.data, parent);
    // A player's name, in a `bdi`, may be cut short.
    if (!/\p{L}{2}/u.test(node.data) || parent.closest('svg, option, bdi')) continue;
    const spill =
      parent.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && spillOf(node);
    if (spill) faults.push(`${spill}: ${node.data.trim()}`);
  }
  return faults;
}

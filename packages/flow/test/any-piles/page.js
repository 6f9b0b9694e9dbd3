import { CardBoard } from '@cards/flow/svelte';
import { createRandom, Match } from '@parlour/core';
import '@parlour/core/theme.css';
import { flushSync, mount, unmount } from 'svelte';
import { randomGame } from './random-game.js';

const all = (selector) => [...document.querySelectorAll(selector)];
const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const controls = () =>
  all('[data-playable]:not([aria-pressed]), [data-answer], [data-arm], [data-confirm]:enabled');

/** Clicks it where a finger could, if there is such a place. */
function tap(control) {
  control.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const isHit = (x, y) => control.contains(document.elementFromPoint(left + x, top + y * height));
  if (![width / 2, 6].some((x) => [0.5, 0.2].some((y) => isHit(x, y)))) return false;
  flushSync(() => control.click());
  return true;
}

function overlaps() {
  const labels = all('[data-caption], [data-plate], [data-count]').map((label) => [
    label.textContent.trim(),
    label.getBoundingClientRect(),
  ]);
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return labels.flatMap(([text, box], at) =>
    labels
      .slice(at + 1)
      .filter(([, other]) => meet(box, other))
      .map(([other]) => `'${text}' overlaps '${other}'`),
  );
}

async function faultsOf(game, seats) {
  const match = new Match(game, { seed: 1, seats });
  const [made, faults] = [[], new Set()];
  const props = {
    ...{ game, seat: 0, actors: [0], view: match.view(0), choices: game.choices(match.state, 0) },
    players: ['You', 'Amber', 'Basil', 'Clover', 'Dune', 'Ember'].slice(0, seats),
    play: (move) => made.push(JSON.stringify(move)) > 0,
  };
  const board = mount(CardBoard, { target: document.querySelector('main'), props });
  for (let frame = 0; frame < 3; frame++) await nextFrame();
  for (const fault of overlaps()) faults.add(fault);

  // Every sequence of taps, each from the start.
  const paths = [[]];
  for (const path of paths) {
    flushSync(() =>
      document
        .querySelector('.frame')
        .dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true })),
    );
    const before = made.length;
    if (!path.every((at) => tap(controls()[at])) || made.length > before) continue;
    for (const card of all('[data-playable]'))
      if (card.offsetWidth < 40) faults.add(`${card.ariaLabel} is ${card.offsetWidth} px wide`);
    const confirm = controls().findIndex((control) => control.matches('[data-confirm]'));
    paths.push(
      ...(confirm < 0
        ? [...controls().keys()]
        : [confirm, ...(path.length === 0 ? controls().keys() : [])]
      ).map((at) => [...path, at]),
    );
  }
  for (const move of match.moves(0))
    if (!made.includes(JSON.stringify(move))) faults.add(`${JSON.stringify(move)} can't be tapped`);
  await unmount(board);
  return { faults: [...faults], moves: match.moves(0).length };
}

window.tryGame = async (count, seats) => {
  const results = [];
  for (const game of randomGame(count, seats, createRandom(`${count} ${seats}`)))
    results.push(await faultsOf(game, seats));
  return {
    faults: results.flatMap(({ faults }) => faults),
    moves: results.reduce((sum, { moves }) => sum + moves, 0),
  };
};

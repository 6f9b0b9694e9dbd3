import { shoe, shuffle, type PilesView } from '@cards/deck';
import { Table } from '@cards/layout/svelte';
import { createRandom } from '@parlour/core';
import { mount } from 'svelte';

const ROWS = [0, 1, 2, 3];
const random = createRandom('bench');
const spaces = ROWS.map((row) => ({ name: `row${row}`, yPosition: 1.1 * row, width: 11 }));
let cards = shuffle(shoe(2), random);
let turn = $state(0);

/** Each turn, every card changes its row and its place in it. */
const piles: PilesView = $derived.by(() => {
  const rows = ROWS.map((row) => shuffle(cards.slice(26 * row, 26 * row + 26), random));
  cards = rows.flat();
  return Object.fromEntries(rows.map((row, index) => [`row${(index + turn) % 4}`, row]));
});

mount(Table, {
  target: document.body,
  props: {
    layout: { numberOfCardsHorizontal: 11, numberOfCardsVertical: 4.3, spaces },
    get piles() {
      return piles;
    },
  },
});

/** Deals anew as soon as each deal has landed, and gives the time of every frame. */
async function run(deals: number, milliseconds: number): Promise<number[]> {
  const frames: number[] = [];
  for (let deal = 0; deal < deals; deal++) {
    turn++;
    const end = performance.now() + milliseconds;
    while (performance.now() < end) frames.push(await new Promise(requestAnimationFrame));
  }
  return frames;
}

Object.assign(window, { run });

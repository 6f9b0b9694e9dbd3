<script module lang="ts">
  import { deal, hands, parseCards, pile, shuffle, standardDeck, viewPiles } from '@cards/deck';
  import { roundTable, type Layout } from '@cards/layout';
  import { createRandom } from '@parlour/core';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import { fn } from 'storybook/test';
  import type { ComponentProps } from 'svelte';
  import Table from './Table.svelte';

  const { Story } = defineMeta({
    title: 'Layout/Table',
    component: Table,
    tags: ['autodocs'],
    args: { onmove: fn() },
    parameters: { layout: 'fullscreen' },
    render: template,
  });

  const centre = {
    numberOfCardsHorizontal: 2.3,
    numberOfCardsVertical: 1,
    spaces: [{ name: 'deck' }, { name: 'discard', xPosition: 1.3 }],
  };

  function round(seats: number, facing = false) {
    const table = { deck: pile(shuffle(standardDeck(), createRandom('story')), 'faceDown'), ...hands(seats) };
    const piles = viewPiles(deal(table, 'deck', Object.keys(hands(seats)), seats > 4 ? 5 : 9), 0);
    const moves = piles.hand0!.map((card) => ({ from: 'hand0', card: card!, to: 'discard' }));
    return {
      layout: (aspect: number) => roundTable({ seats, aspect, centre, facing }),
      piles,
      moves,
      dealFrom: 'deck',
    };
  }

  const spreads: Layout = {
    numberOfCardsHorizontal: 9,
    numberOfCardsVertical: 4,
    spaces: [
      { name: 'stack', xPosition: 0.3, yPosition: 0.2 },
      { name: 'row', xPosition: 1.8, yPosition: 0.2, width: 7, sortOrder: 'Descending' },
      { name: 'column', xPosition: 0.3, yPosition: 1.4, height: 2.4 },
      { name: 'fan', xPosition: 2, yPosition: 1.8, width: 3, height: 1.6, spread: 'fan' },
      { name: 'bent', xPosition: 5.2, yPosition: 1.8, width: 3.6, height: 1.6, drawCardsBent: true },
    ],
    textAreas: [{ text: 'Turned text', xPosition: 1.6, yPosition: 2.5, rotateAngle: -90 }],
  };
  const cards = {
    stack: Array(24).fill(null),
    row: parseCards('2c 9c Kc 4d Jd 7s As 3h Qh'),
    column: [null, null, ...parseCards('Th 9s 8d 7c')],
    fan: parseCards('Ac Ad Ah Ks Kh'),
    bent: parseCards('2s 3s 4s 5s 6s Js Qs'),
  };
</script>

{#snippet template(args: ComponentProps<typeof Table>)}
  <div class="pl-felt" style="height: min(100vh, 640px)"><Table {...args} /></div>
{/snippet}

<Story name="Spreads" args={{ layout: spreads, piles: cards }} />
<Story name="Four seats" args={round(4)} />
<Story name="Ten seats" args={round(10)} />
<Story name="Facing the middle" args={round(6, true)} />

<!-- Drag a card to the discard pile, tap it twice, or use the arrows and Enter. The settings seat from 1 to 10, and turn them to face the middle. -->
<script>
  import '@parlour/core/theme.css';
  import { deal, hands, moveCards, pile, shuffle, standardDeck, viewPiles } from '@cards/deck';
  import { roundTable } from '@cards/layout';
  import { Table } from '@cards/layout/svelte';
  import { createRandom } from '@parlour/core';

  const settings = { seed: 'tea', seats: 4, facing: false };
  const centre = {
    numberOfCardsHorizontal: 2.3,
    numberOfCardsVertical: 1,
    spaces: [{ name: 'deck' }, { name: 'discard', xPosition: 1.3 }],
  };
  const layout = (aspect) => roundTable({ seats: settings.seats, facing: settings.facing, aspect, centre });

  const deck = pile(shuffle(standardDeck(), createRandom(settings.seed)), 'faceDown');
  const seated = hands(settings.seats);
  let piles = $state.raw(deal({ deck, discard: pile(), ...seated }, 'deck', Object.keys(seated), 5));
  const seen = $derived(viewPiles(piles, 0));
  const moves = $derived(seen.hand0.map((card) => ({ from: 'hand0', card, to: 'discard' })));
  const onmove = ({ from, to, card }) => (piles = moveCards(piles, from, to, [card]));
</script>

<div class="pl-page pl-felt" style="height: 520px">
  <Table {layout} piles={seen} {moves} {onmove} dealFrom="deck" oneTap={false} />
</div>

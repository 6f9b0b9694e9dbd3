<script module lang="ts">
  import { cardGame } from '@cards/flow';
  import { LiveMatch, type Game } from '@parlour/core';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import CardBoard from './CardBoard.svelte';

  const game = cardGame({
    id: 'story',
    seats: 3,
    piles: { stock: 'face-down', discard: 'face-up', hand: 'hand' },
    steps: [
      (table) => table.deal('hand', 7),
      {
        inTurn: {
          ask: 'Play a card, or draw',
          choices: [
            { card: 'hand', to: 'discard' },
            { draw: 'stock', label: 'Draw' },
          ],
        },
        until: (table) => table.hand.length === 0,
      },
    ],
  }) as Game;

  const { Story } = defineMeta({ title: 'Flow/CardBoard', component: CardBoard, tags: ['autodocs'] });
</script>

<script lang="ts">
  import { MatchBoard } from '@parlour/core/svelte';
  import { onDestroy } from 'svelte';

  const match = new LiveMatch(game, { seed: 'story', thinkingTime: 20 });
  const shelf = { get: () => undefined, set: () => false, remove: () => {} };
  onDestroy(() => match.close());
</script>

<Story name="Against two bots" asChild>
  <div class="pl-felt" style="height: 32rem">
    <MatchBoard {match} {game} {shelf} board={CardBoard} announce={() => {}} onerror={console.error} />
  </div>
</Story>

<!-- `MatchBoard` gives a board all of its props. The game says what its piles and choices are, and nothing of the screen. -->
<script>
  import '@parlour/core/theme.css';
  import { cardGame } from '@cards/flow';
  import { CardBoard } from '@cards/flow/svelte';
  import { LiveMatch } from '@parlour/core';
  import { MatchBoard } from '@parlour/core/svelte';
  import { onDestroy } from 'svelte';

  const game = cardGame({
    id: 'shed',
    seats: { min: 2, max: 6 },
    piles: { stock: 'face-down', discard: 'face-up', hand: 'hand' },
    steps: [
      (table) => table.deal('hand', 7),
      {
        inTurn: {
          ask: 'Play a card, or draw',
          choices: [
            {
              card: 'hand',
              to: 'discard',
              do: (table) => table.hand.length === 0 && table.end([table.seat]),
            },
            { draw: 'stock' },
          ],
        },
        until: () => false,
      },
    ],
  });

  const settings = { seed: 'tea', seats: 3 };
  const match = new LiveMatch(game, { ...settings, thinkingTime: 20 });
  onDestroy(() => match.close());
</script>

<div class="pl-page pl-felt" style="height: 560px">
  <MatchBoard {match} board={CardBoard} />
</div>

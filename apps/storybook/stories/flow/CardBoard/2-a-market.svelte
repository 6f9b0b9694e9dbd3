<!-- Cards with words, a market, and a basket for each seat. The board finds a place for each pile. Hold a card to read it. -->
<script>
  import '@parlour/core/theme.css';
  import { cardSet } from '@cards/deck';
  import { cardGame } from '@cards/flow';
  import { CardBoard } from '@cards/flow/svelte';
  import { LiveMatch } from '@parlour/core';
  import { MatchBoard } from '@parlour/core/svelte';
  import { onDestroy } from 'svelte';

  const wares = cardSet({
    apple: { count: 6, cost: 1, icon: 'leaf', text: 'Worth a point.' },
    lamp: { count: 4, cost: 2, icon: 'flame', text: 'Worth two points.' },
    crown: { count: 2, cost: 4, icon: 'crown', text: 'Worth four points.' },
  });
  const game = cardGame({
    id: 'bazaar',
    seats: { min: 2, max: 4 },
    deck: wares,
    piles: { stalls: { kind: 'market', start: 'rest' }, basket: 'discard' },
    scoring: {},
    steps: {
      inTurn: {
        ask: 'Take a card',
        choices: [
          {
            card: 'stalls',
            to: 'basket',
            do: (table, card) => table.score(table.seat, table.value(card, 'cost')),
          },
        ],
      },
      until: (table) => table.cards('stalls').length === 0,
    },
  });

  const settings = { seed: 'tea', seats: 3 };
  const match = new LiveMatch(game, { ...settings, thinkingTime: 20 });
  onDestroy(() => match.close());
</script>

<div class="pl-page pl-felt" style="height: 560px">
  <MatchBoard {match} board={CardBoard} />
</div>

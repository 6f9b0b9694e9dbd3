<!-- `effects` says what each card does. An effect may ask any player a question, and play another card. Here the Gull starts an event, and a Lid in the hand can cancel it. The board and the bots need nothing more. -->
<script>
  import '@parlour/core/theme.css';
  import { cardSet } from '@cards/deck';
  import { cancel, cardGame, draw, playOf } from '@cards/flow';
  import { CardBoard } from '@cards/flow/svelte';
  import { LiveMatch } from '@parlour/core';
  import { MatchBoard } from '@parlour/core/svelte';
  import { onDestroy } from 'svelte';

  const cards = cardSet(
    {
      herring: { count: 12, type: 'Catch', icon: 'drop', points: 1 },
      pearl: { count: 2, type: 'Catch', icon: 'star', points: 5 },
      net: { count: 4, type: 'Gear', icon: 'bag', text: 'Draw a card. Then play another.' },
      gull: { count: 4, type: 'Trouble', icon: 'eye', text: 'Each other player discards a card.' },
      lid: { count: 3, type: 'Gear', icon: 'shield', text: 'Reveal this to keep a Gull away.' },
    },
    { stats: { points: 'star' } },
  );
  const playOne = { ask: 'Play a card', choices: [{ card: 'hand', to: 'boat', then: playOf }] };
  const discardOne = { ask: 'Discard a card', choices: [{ card: 'hand', to: 'discard' }] };
  const game = cardGame({
    id: 'harbour',
    seats: 2,
    deck: cards,
    piles: { stock: 'face-down', discard: 'face-up', hand: 'hand', boat: 'spread' },
    effects: {
      net: { play: [draw(1), playOne] },
      gull: { play: { eachOther: { event: 'raided', do: discardOne } } },
      lid: { triggers: [{ when: 'raided', from: 'hand', do: cancel }] },
    },
    scoring: { of: (table) => table.sum('boat', 'points') },
    steps: [(table) => table.deal('hand', 6), { repeat: { inTurn: playOne }, times: 4 }],
  });

  const settings = { seed: 'tea' };
  const match = new LiveMatch(game, settings);
  onDestroy(() => match.close());
</script>

<div class="pl-page pl-felt" style="height: 560px">
  <MatchBoard {match} board={CardBoard} />
</div>

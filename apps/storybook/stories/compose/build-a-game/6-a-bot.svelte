<!-- A bot is a function from what its seat can see to a move. `searchBot` imagines deals that fit, and tries each card in them. Untick `searches` in this step’s controls to meet one that plays any card. -->
<script>
  import '@parlour/core/theme.css';
  import { cardSet, createDeck, rankOf, suitOf } from '@cards/deck';
  import { searchBot } from '@cards/flow';
  import { CardBoard } from '@cards/flow/svelte';
  import { trickGame } from '@cards/tricks';
  import { LiveMatch } from '@parlour/core';
  import { MatchBoard } from '@parlour/core/svelte';
  import { onDestroy } from 'svelte';

  const COLOURS = { fire: '#b5352a', water: '#2563b8', earth: '#1f7a44', air: '#7a4fa3' };
  const ranks = ['1', '2', '3', '4', '5', '6'];
  const deck = cardSet({
    cards: createDeck({ ranks, suits: Object.keys(COLOURS) }),
    name: (card) => `${rankOf(card)} of ${suitOf(card)}`,
    face: (card) => ({
      svg: `<rect width="250" height="350" fill="${COLOURS[suitOf(card)]}"/>
      <text x="20" y="100" font-size="100" fill="#fff">${rankOf(card)}</text>
      <text x="20" y="325" font-size="60" fill="#fff">${suitOf(card)}</text>`,
    }),
  });
  const game = trickGame({
    id: 'elements',
    seats: 4,
    deck,
    ranks,
    trump: 'fire',
    to: 10,
  });

  const settings = { seed: 'tea', searches: true, pace: 400 };
  const careless = ({ moves, random }) => random.pick(moves);
  const bot = settings.searches ? searchBot(game) : careless;
  const match = new LiveMatch(game, { seed: settings.seed, pace: settings.pace, bot });
  onDestroy(() => match.close());
</script>

<div class="pl-page pl-felt" style="height: 560px">
  <MatchBoard {match} board={CardBoard} />
</div>

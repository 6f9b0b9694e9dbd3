<!-- @component The draft as a running game, against bots. -->
<script lang="ts">
  import { adviceBot, searchBot, type CardGame } from '@cards/flow';
  import { CardBoard } from '@cards/flow/svelte';
  import { createSay, LiveMatch, voiceOf, type Game, type Playable } from '@parlour/core';
  import { MatchBoard } from '@parlour/core/svelte';
  import { provideHost } from '@parlour/core/internal/svelte';
  import { onDestroy, untrack } from 'svelte';

  const props: { game: CardGame; report: (message: string) => void } = $props();

  const game = untrack(() => props.game);
  const match = new LiveMatch(game, {
    bot: game.standings ? searchBot(game) : adviceBot(game),
    thinkingTime: 40,
  });
  provideHost({ say: createSay(voiceOf(game, match.snapshot)) });
  onDestroy(match.subscribe(({ refusal }) => queueMicrotask(() => props.report(refusal?.reason ?? ''))));
  onDestroy(() => match.close());
  const shelf = { get: () => undefined, set: () => false, remove: () => {} };
</script>

<MatchBoard
  match={match as unknown as Playable}
  game={game as Game}
  board={CardBoard}
  {shelf}
  announce={() => {}}
  onerror={(error) => props.report((error as Error).message)}
/>

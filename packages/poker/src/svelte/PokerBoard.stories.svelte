<script module lang="ts">
  import { holdem, type TableMove } from '@cards/poker/games';
  import { Match, type Viewer } from '@parlour/core';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import PokerBoard from './PokerBoard.svelte';

  const match = new Match(holdem, { seats: 4, seed: 'story' });
  const moves: TableMove[] = [
    { kind: 'raise', to: 30 },
    { kind: 'fold' },
    { kind: 'call' },
    { kind: 'call' },
    { kind: 'raise', to: 60 },
  ];
  for (const move of moves) match.play(match.actors[0]!, move);
  const shelf = { get: () => undefined, set: () => true, remove: () => {} };
  const rest = { actors: match.actors, outcome: undefined, options: {}, paused: false, shelf };

  const { Story } = defineMeta({
    title: 'Poker/PokerBoard',
    tags: ['autodocs'],
    render: template,
    args: { seat: 2 as Viewer },
    argTypes: { seat: { control: 'inline-radio', options: [0, 1, 2, 3, 'spectator'] } },
  });
</script>

{#snippet template({ seat }: { seat: Viewer })}
  <div class="pl-felt" style="height: 640px">
    <PokerBoard
      {...rest}
      {seat}
      view={match.view(seat)}
      moves={match.moves(seat)}
      players={['South', 'West', 'North', 'East']}
      play={() => false}
      announce={() => {}}
    />
  </div>
{/snippet}

<Story name="From the third seat" />
<Story name="As a spectator" args={{ seat: 'spectator' }} />

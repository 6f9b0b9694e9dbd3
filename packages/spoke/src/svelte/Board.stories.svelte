<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import Board from './Board.svelte';
  import { spokeGame } from '@cards/spoke';
  import { sources } from '@cards/spoke/games';
  import { Match, type Viewer } from '@parlour/core';

  function after(source: string, turns: number, viewer?: Viewer) {
    const match = new Match(spokeGame(source), { seed: 'story', seats: 4 });
    while (match.position < turns) match.play(match.actors[0]!, 0);
    const seat = viewer ?? match.actors[0]!;
    return { view: match.view(seat), seat, moves: match.moves(seat) };
  }

  const { Story } = defineMeta({
    title: 'Spoke/Board',
    component: Board,
    tags: ['autodocs'],
    args: {
      ...after(sources.sevens, 14),
      players: ['Player 1', 'Player 2', 'Player 3', 'Player 4'],
      play: () => true,
    },
    parameters: { layout: 'fullscreen' },
    render: template,
  });
</script>

{#snippet template(args: ComponentProps<typeof Board>)}
  <div class="pl-felt" style="position: relative; height: 620px"><Board {...args} /></div>
{/snippet}

<Story name="Cards to touch" />
<Story name="Buttons" args={after(sources.blackjack, 4)} />
<Story name="A spectator" args={after(sources.sevens, 30, 'spectator')} />

<!--
  @component The table of any Spoke game, from a seat or for a spectator: the common card board, with the program's
  own layout and chips. It fills its parent.
-->
<script lang="ts">
  import type { CardSet } from '@cards/deck';
  import { CardBoard } from '@cards/flow/svelte';
  import type { SpokeGame, SpokeMove, SpokeView } from '@cards/spoke';
  import type { BoardProps } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';
  import { untrack } from 'svelte';
  import { captionsOn, choicesOn, eventOn, handInOrder, hasUsualHand, layoutOn } from './on-board.js';
  import Ornaments from './Ornaments.svelte';

  type Optional = 'choices' | 'standings' | 'noRecord' | 'say' | 'holdEnding';
  interface Props
    extends
      Omit<BoardProps<SpokeMove, SpokeView>, 'game' | 'options' | 'shelf' | Optional>,
      Partial<Pick<BoardProps<SpokeMove>, Optional>> {
    /** The game, for its own cards. */
    game?: BoardProps['game'];
    /** The program's own cards, where the game runs elsewhere, as in a worker. */
    set?: CardSet | undefined;
  }
  const { view, seat, moves, players, play, game, set, announce, ...host }: Props = $props();
  const say = useSay();

  const standings = $derived(view.standings ?? undefined);
  const look = $derived({
    layout: (_seats: number, aspect: number) => layoutOn(view, seat, aspect),
    kinds: {},
    set: set ?? (game as SpokeGame | undefined)?.program?.cards,
    pegs: false,
  });
  const shown = $derived({
    seats: view.notes.length,
    piles: view.piles,
    totals: standings?.totals ?? [],
    sorted: look.set && view.seating?.hand.sortOrder ? null : handInOrder(view, seat),
    deals: standings?.rounds?.length ?? 0,
    ...captionsOn(view, players),
  });
  const given = $derived(host.events);
  // The board plays any new list of events, so a new list is made only for new events.
  const events = $derived(given?.map((event) => untrack(() => eventOn(event, players))));
  const choices = $derived(moves.length > 0 ? choicesOn(view, seat, players) : []);
  const prompt = $derived(choices[0]?.prompt);
  $effect(() => {
    if (typeof prompt === 'string') untrack(() => announce(say(prompt)));
  });
</script>

<CardBoard
  {...host}
  newGame={undefined}
  {...{ seat, moves, players, choices, look, events }}
  view={shown}
  {standings}
  dealFrom="deck"
  isHandFixed={!hasUsualHand(view, seat)}
  play={(move) => play(move as SpokeMove)}
>
  {#snippet extras(scene, isPast)}<Ornaments {scene} {isPast} />{/snippet}
</CardBoard>

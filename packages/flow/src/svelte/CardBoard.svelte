<!--
  @component The board of any flow game. It draws the table, the prompt and the choices, lets a trick be seen
  before it is swept up, and lets the player sort or arrange their hand. It fills its parent.
-->
<script lang="ts">
  import type { Card, PilesView } from '@cards/deck';
  import { flowPhrases, type CardGame, type FlowView } from '@cards/flow';
  import type { Layout, Scene } from '@cards/layout';
  import { Table } from '@cards/layout/svelte';
  import { narrate, type BoardProps } from '@parlour/core';
  import { ScoreSheet } from '@parlour/core/svelte';
  import { provideHost, useSay } from '@parlour/core/internal/svelte';
  import type { Snippet } from 'svelte';
  import Answers from './Answers.svelte';
  import { HandOrder } from './hand-order.svelte.js';
  import PegBoard from './PegBoard.svelte';
  import { Picking } from './picking.svelte.js';
  import Plate from './Plate.svelte';
  import { hasScene, Scenes } from './scenes.svelte.js';

  type Shown = 'seats' | 'piles' | 'totals' | 'sorted' | 'deals' | 'dealer' | 'status' | 'notes';
  interface Props
    extends
      Omit<BoardProps<unknown, Pick<FlowView, Shown>>, 'shelf' | 'announce' | 'options'>,
      Partial<Pick<BoardProps, 'shelf' | 'announce' | 'options'>> {
    /** For a game that is not made by `cardGame`. */
    look?: CardGame['look'];
    /** The pile that cards are dealt from. Default `stock`. */
    dealFrom?: string;
    /** Leaves the viewer's hand as the view and the layout have it. */
    isHandFixed?: boolean;
    /** Drawn on the felt, with the place of everything. */
    extras?: Snippet<[Scene]>;
    /** In place of the game's own. */
    layout?: Layout | ((aspect: number) => Layout);
  }
  const {
    game,
    view,
    seat,
    players,
    standings,
    layout,
    log = [],
    dealFrom = 'stock',
    isHandFixed,
    extras,
    ...host
  }: Props = $props();

  const [MOST_IN_BAR, RECALL_TIME] = [4, 2500];
  const say = useSay(flowPhrases);
  provideHost({ say: (words, values, defaults) => say(words, values, { ...flowPhrases, ...defaults }) });
  const look = $derived(host.look ?? (game as unknown as CardGame).look);
  const seats = $derived(view.seats);

  const scenes = new Scenes(() => ({
    events: host.events ?? [],
    position: host.position ?? 0,
    paused: host.paused,
  }));
  const moment = $derived(scenes.current);
  const { piles: laid, totals } = $derived(moment?.scene ?? view);
  const lastTrick = $derived(
    log.map(({ event }) => event).findLast(({ kind }) => kind === 'trick-won' || kind === 'dealt'),
  );
  $effect(() => {
    host.holdEnding?.(moment !== undefined);
    return () => host.holdEnding?.(false);
  });

  const order = new HandOrder();
  const handName = $derived(`hand${seat}`);
  const hand = $derived(
    order.of(
      (isHandFixed ? [] : (laid[handName] ?? [])).filter((card) => card !== null),
      view.sorted,
      look.set,
    ),
  );
  const deals = $derived(view.deals);
  $effect(() => {
    void deals;
    order.forget();
  });
  const piles: PilesView = $derived({
    ...Object.fromEntries(
      Object.entries(laid).map(([name, cards]) => [
        name,
        look.kinds[name] === 'won' ? cards.map(() => null) : cards,
      ]),
    ),
    ...(hand.length > 0 && { [handName]: hand }),
  });

  // A quick player need not wait for a trick to be swept up, unless their hand has changed since.
  const isCurrent = $derived(String(laid[handName]) === String(view.piles[handName]));
  const choices = $derived(isCurrent ? (host.choices ?? []) : []);
  const picking = new Picking(
    () => choices,
    (move) => (scenes.clear(), host.play(move)),
  );
  const isCrowded = $derived(
    choices.reduce(
      (count, one) => count + (one.kind === 'answer' ? one.answers.length : one.kind === 'number' ? 9 : 0),
      0,
    ) > MOST_IN_BAR,
  );

  const scored = $derived(
    moment?.kind === 'deal-scored' && !host.outcome ? (moment.number as number) : undefined,
  );
  $effect(() => {
    if (moment?.kind === 'deal-scored' && host.outcome) scenes.skip();
  });
  const message = $derived.by(() => {
    if (moment) return scored ? '' : narrate(moment, say);
    const prompt = picking.armed?.label ?? choices[0]?.prompt;
    if (prompt) return say(prompt);
    const waited = host.actors.filter((actor) => actor !== seat);
    return waited.length > 0 ? say('board.waiting', { seats: waited }) : '';
  });
  const news = $derived.by(() => {
    const told = log.findLast(({ event }) => !hasScene(event) && event.kind !== 'played');
    return told && told.position > (host.position ?? 0) - 2 && !moment ? narrate(told.event, say) : '';
  });
  /** Cards that have just come into the hand from elsewhere. */
  const fresh = $derived.by(() => {
    const latest = log.findLast(({ event }) => event.seat === seat)?.event;
    const isGain = latest?.kind === 'drew' || latest?.kind === 'received';
    return isGain ? ((latest.cards ?? []) as Card[]) : [];
  });
  const sideOf = (one: number): number => one % totals.length;
  const isPlate = (name: string): boolean => /^name\d+$/.test(name);
</script>

<div class="frame">
  <div class="board">
    <div class="top">
      {#if look.pegs}<PegBoard {totals} names={players} target={standings?.target} />{/if}
      <p><b>{view.status && (isCurrent || !moment) ? say(view.status) : ''}</b> {news}</p>
    </div>
    <div class="felt">
      <Table
        layout={layout ?? ((aspect) => look.layout(seats, aspect, laid))}
        {piles}
        viewer={seat}
        {players}
        set={look.set}
        texts={Object.fromEntries(players.map((_, one) => [`name${one}`, '']))}
        moves={picking.touches}
        selected={picking.selected}
        highlighted={moment ? ((moment.highlight ?? []) as Card[]) : fresh}
        {dealFrom}
        arrangeable={isHandFixed ? undefined : handName}
        oneTap
        dimUnplayable
        onmove={(touch) => picking.touch(touch)}
        ontouch={({ card }) => (moment ? scenes.skip() : card && picking.refuse(card))}
        onarrange={({ index, to }) => order.arrange(hand, index, to)}
      >
        {#snippet children(scene)}
          {@render extras?.(scene)}
          {#each scene.texts.filter(({ name }) => isPlate(name)) as place, index (index)}
            {const one = $derived(Number(place.name.slice('name'.length)))}
            <Plate
              {place}
              {say}
              name={players[one] ?? ''}
              total={standings && totals[sideOf(one)]}
              note={view.notes[one] && isCurrent ? say(view.notes[one]) : ''}
              isDealer={view.dealer === one && isCurrent && seats > 1}
              isActive={!moment && host.actors.includes(one)}
            />
          {/each}
        {/snippet}
      </Table>
      {#if scored && standings}
        <section class="over pl-panel" aria-label={say('board.scored', { number: scored })}>
          <ScoreSheet
            {players}
            standings={{ ...standings, totals, rounds: standings.rounds?.slice(0, scored) }}
            latest={3}
          />
        </section>
      {:else if isCrowded && !moment}
        <div class="over answers" role="group" aria-label={say('board.choices')}>
          <Answers {choices} {picking} {say} />
        </div>
      {/if}
    </div>
    <div class="bar">
      <p class={{ prompt: choices.length > 0 && !moment }} data-prompt>{message}</p>
      <div class="buttons" role="group" aria-label={say('board.choices')}>
        {#if moment && (!isCurrent || host.outcome || moment.pause! > 1000)}
          <button class="pl-button primary" data-continue onclick={scenes.skip}>
            {say('board.continue')}
          </button>
        {:else}
          {const isBusy = $derived(!isCrowded && choices.some(({ kind }) => kind === 'answer'))}
          {#if !isCrowded}<Answers {choices} {picking} {say} />{/if}
          {#if hand.length > 1 && !isBusy}
            <button class="pl-button quiet" onclick={() => order.sort()}>{say('board.sort')}</button>
          {/if}
          {#if lastTrick && hasScene(lastTrick) && !isBusy}
            <button class="pl-button quiet" onclick={() => scenes.recall(lastTrick, RECALL_TIME)}>
              {say('board.last-trick')}
            </button>
          {/if}
        {/if}
      </div>
    </div>
  </div>
</div>

<style>
  .frame {
    height: 100%;
    container: board / size;
  }
  .board {
    display: grid;
    grid-template: 'top' auto 'felt' minmax(0, 1fr) 'bar' auto / minmax(0, 1fr);
    height: 100%;
    padding: 4px;
  }
  p {
    margin: 0;
    line-height: 1.2;
    text-align: center;
  }
  .top {
    grid-area: top;
  }
  .top p {
    height: 1.5em;
    overflow: hidden;
    font-size: 0.85rem;
    line-height: 1.6;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .top b:not(:empty) {
    margin-right: 0.6em;
    color: var(--pl-gold);
  }
  .felt {
    grid-area: felt;
    position: relative;
  }
  .over {
    position: absolute;
    inset: 0 0 22%;
    width: fit-content;
    max-width: min(24rem, 96%);
    height: fit-content;
    margin: auto;
    padding: 0.5rem;
    box-shadow: var(--pl-shadow);
  }
  .answers,
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    place-content: center;
    align-items: center;
  }
  .answers {
    background: #0009;
    border-radius: 14px;
  }
  /* A steady height, so that the table does not jump as questions come and go. */
  .bar {
    grid-area: bar;
    display: flex;
    gap: 0 1rem;
    place-content: center;
    align-items: center;
    height: 48px;
  }
  .prompt {
    font-weight: 650;
  }
  @container board (max-width: 620px) {
    .board {
      --card-standard-index: none;
      --card-large-index: inline;
    }
    .top p {
      height: 2.5em;
      line-height: 1.25;
      white-space: normal;
    }
    .top b:not(:empty) {
      display: block;
      margin: 0;
    }
    .bar {
      display: grid;
      grid-template: 2.4em 42px / minmax(0, 1fr);
      height: auto;
      font-size: 0.88rem;
    }
    .buttons {
      flex-wrap: nowrap;
    }
    .answers {
      --answer-width: 36px;
      max-width: min(52cqw, 14rem);
      padding: 4px;
      gap: 3px;
    }
  }
  @container board (max-height: 420px) and (min-width: 480px) {
    .board {
      grid-template: 'top bar' auto 'felt bar' minmax(0, 1fr) / minmax(0, 1fr) 8.5rem;
    }
    .bar {
      display: flex;
      flex-direction: column;
      gap: 0.5rem;
      height: auto;
      font-size: 0.85rem;
    }
    .buttons {
      flex-wrap: wrap;
    }
    .top {
      --pegs-width: 21rem;
    }
    .answers {
      max-width: 24rem;
    }
  }
</style>

<!--
  @component One hand of any variant on an oval table: cards, chips, pots, the dealer button and, at the end,
  the winning five. It fills its parent, and draws up to ten seats.
-->
<script lang="ts">
  import type { PilesView } from '@cards/deck';
  import type { Box, Layout, Scene } from '@cards/layout';
  import { Table } from '@cards/layout/svelte';
  import type { Action, HandView, PlayerView, Variant } from '@cards/poker/dealer';
  import { actionEvent, awardEvents, pokerTable } from '@cards/poker/games';
  import type { Viewer } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';
  import Chips from './Chips.svelte';
  import { chipsIn, potName } from './wording.js';
  import NamePlate from './NamePlate.svelte';

  interface Props {
    /** The hand as the viewer sees it. */
    hand: HandView;
    /** The kind of poker that is played. */
    variant: Variant;
    /** A name for each seat. */
    names: readonly string[];
    /** The seat of each player in the hand. Default: the same number. */
    order?: readonly number[];
    /** The seat at the bottom. */
    viewer?: Viewer;
    /** The actions so far, from which each player's last is shown. */
    log?: readonly Action[];
    /** Words beside each player's chips, in the order of the hand. A small table has no room for them. */
    notes?: readonly (string | undefined)[];
    /** The pot whose winning cards are lit. Default: the main pot. */
    litPot?: number;
    /** In its place: the one award, of `hand.awards`, whose cards are lit. */
    litAward?: number;
  }
  const {
    hand,
    variant,
    names,
    order = [...hand.players.keys()],
    viewer = 0,
    log = [],
    notes = [],
    litPot = 0,
    litAward,
  }: Props = $props();
  const say = useSay();

  const holeCards = $derived(variant.streets.reduce((sum, { down = 0, up = 0 }) => sum + down + up, 0));
  const seats = $derived(names.length);
  const layout = $derived((aspect: number): Layout => pokerTable({ seats, aspect, holeCards }));
  const isOut = (player: number): boolean => !['in', 'all-in'].includes(hand.players[player]?.status ?? '');
  /** A hand that lost at the showdown stays on the table for those who can see it. */
  const cardsOf = ({ status, cards }: PlayerView): PlayerView['cards'] =>
    status === 'folded' || (status === 'mucked' && cards.includes(null)) ? [] : cards;
  const lit = $derived(
    awardEvents(hand, variant).filter(({ pot, run = 0 }, award) =>
      litAward === undefined ? pot === litPot && run === 0 : award === litAward,
    ),
  );
  const piles: PilesView = $derived({
    board: hand.boards?.[lit[0]?.run ?? -1] ?? hand.board,
    ...Object.fromEntries(hand.players.map((each, player) => [`hand${order[player]}`, cardsOf(each)])),
  });
  const texts = $derived(Object.fromEntries(names.map((_, seat) => [`name${seat}`, ''])));
  const winning = $derived(lit.flatMap(({ cards = [] }) => cards));
  const winnings = (player: number): number =>
    hand.awards.reduce((sum, award) => sum + (award.player === player ? award.chips : 0), 0);

  const DEEDS: Record<string, string> = {
    checked: 'check',
    called: 'call',
    bet: 'bet',
    raised: 'raise',
    completed: 'complete',
    'brought-in': 'bring in',
    drew: 'draw',
    'stood-pat': 'stand pat',
  };

  /** A word for what a player last did in this round, if anything. */
  function lastDeed(player: number): string | undefined {
    const index = log.findLastIndex((action) => action.kind === 'board' || action.player === player);
    if (index < 0) return undefined;
    const { kind, count } = actionEvent(log.slice(0, index + 1), variant);
    return kind === 'drew' ? `${DEEDS[kind]} ${count}` : DEEDS[kind];
  }

  function deedOf(player: number): string | undefined {
    const status = hand.players[player]?.status;
    if (winnings(player) > 0) return `+${chipsIn(say, winnings(player))}`;
    if (status === 'in') return hand.turn && hand.turn.player !== player ? lastDeed(player) : undefined;
    return status ? { 'all-in': 'all in', folded: 'fold', mucked: 'muck' }[status] : 'out';
  }

  function moodOf(player: number): 'waiting' | 'acting' | 'winner' | 'out' {
    if (winnings(player) > 0) return 'winner';
    return isOut(player)
      ? 'out'
      : hand.turn?.kind !== 'deal' && hand.turn?.player === player
        ? 'acting'
        : 'waiting';
  }

  const areaOf = (scene: Scene, name: string): Box => scene.areas.find((area) => area.name === name)!;
  const styleOf = ({ x, y, width, height }: Box): string =>
    `left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px`;
</script>

<Table {layout} {piles} {viewer} {texts} players={names} highlighted={winning} selected={winning}>
  {#snippet children(scene)}
    {const unit = $derived(scene.areas[0]!.cardWidth)}
    {const pot = $derived(areaOf(scene, 'pot'))}
    <div class="oval" style={styleOf(areaOf(scene, 'felt'))} style:font-size="{unit}px"></div>
    <div class="marks" style:font-size="{Math.max(10, Math.min(0.205 * unit, 20))}px">
      <div class="pots" style={styleOf(pot)}>
        {#each hand.pots as { chips }, index (index)}
          {#if hand.pots.length < 4 || index === 0}
            <Chips amount={chips} label={say(potName(index, hand.pots.length))} />
          {:else if index === 1}
            <Chips
              amount={hand.pots.slice(1).reduce((sum, side) => sum + side.chips, 0)}
              label={say('{count} side pots', { count: hand.pots.length - 1 })}
            />
          {/if}
        {/each}
      </div>
      {#each names as name, seat (seat)}
        {const player = $derived(order.indexOf(seat))}
        {const plate = $derived(areaOf(scene, `plate${seat}`))}
        {const spot = $derived(areaOf(scene, `bet${seat}`))}
        {const chips = $derived(hand.turn ? (hand.players[player]?.bet ?? 0) : winnings(player))}
        <div style={styleOf(plate)} data-seat={seat}>
          <NamePlate
            {name}
            stack={hand.players[player]?.stack ?? 0}
            mood={moodOf(player)}
            deed={deedOf(player)}
            note={isOut(player) || unit < 54 ? undefined : notes[player]}
            hasButton={variant.opening === 'blinds' && player === order.length - 1}
            isOnRight={plate.x > pot.x + 1}
          />
        </div>
        {#if chips > 0}
          {const from = $derived(hand.turn ? plate : pot)}
          {#key hand.turn ? chips : 'won'}
            <div
              class={['bet', { won: !hand.turn }]}
              style={styleOf(spot)}
              style:--from="{from.x - spot.x}px {from.y - spot.y}px"
            >
              <Chips amount={chips} />
            </div>
          {/key}
        {/if}
      {/each}
    </div>
  {/snippet}
</Table>

<style>
  .oval {
    position: absolute;
    z-index: -1;
    box-sizing: border-box;
    background: radial-gradient(ellipse, #fff2, transparent 75%) var(--pl-felt, #1e6e48);
    border: 0.2em solid var(--pl-wood, #7c4d28);
    border-radius: 3em;
    box-shadow:
      inset 0 0 0.35em #0009,
      0 0 0 0.03em #0006,
      0 0.1em 0.4em #0008;
  }
  .oval::after {
    content: '';
    position: absolute;
    inset: 0.3em;
    border: 1px solid #fff2;
    border-radius: 2.5em;
  }
  .marks {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .marks > div {
    position: absolute;
  }
  .pots,
  .bet {
    display: flex;
    gap: 0.7em;
    align-items: center;
    justify-content: center;
  }
  .bet {
    animation: slide 250ms ease-out backwards;
  }
  .won {
    animation: slide 600ms 500ms ease-in-out backwards;
  }
  @keyframes slide {
    from {
      translate: var(--from);
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .bet {
      animation: none;
    }
  }
</style>

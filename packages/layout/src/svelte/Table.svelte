<!--
  @component An animated card table that fills its parent. It knows no rules: give it piles and the moves
  that are allowed, and it reports which one the player made by drag, by two taps or by keyboard.
-->
<script lang="ts" generics="Move extends TableMove">
  import { describeFace, faceOf, type Card, type CardSet, type PilesView } from '@cards/deck';
  import {
    arrange,
    tablePhrases,
    type Box,
    type Layout,
    type PlacedCard,
    type PlacedSpace,
    type Scene,
  } from '@cards/layout';
  import { createSay, type Phrases, type Viewer } from '@parlour/core';
  import { getHost, provideHost, useSay } from '@parlour/core/internal/svelte';
  import type { Snippet } from 'svelte';
  import type { CardDetail, CardDetails } from './card-detail.js';
  import Controls from './Controls.svelte';
  import { boxStyle, stage, type Sprite as CardSprite, type Staging } from './flights.js';
  import { PlayerHand } from './hand.svelte.js';
  import Slot from './Slot.svelte';
  import Sprite from './Sprite.svelte';
  import { startsAt, type TableAttempt, type TableMove } from './table-move.js';
  import { targetsOf } from './targets.js';

  interface Props {
    /** A layout, or a function from the table's width over its height to one. */
    layout: Layout | ((aspect: number) => Layout);
    /** What the viewer sees of each pile, as `viewPiles` gives it. */
    piles: PilesView;
    /** The seat at the bottom. */
    viewer?: Viewer;
    /** The names for `{player}`. */
    players?: readonly string[];
    /** New words for text areas, by name. */
    texts?: Readonly<Record<string, string>>;
    /** What the player may do. Where a card has several moves, list the likeliest first. */
    moves?: readonly Move[];
    /** Plays a card that has only one move on the first tap. */
    oneTap?: boolean;
    /** Shades the cards that can't be played, in each pile that has some that can. */
    dimUnplayable?: boolean;
    /** Cards that stand out of their hand. */
    selected?: readonly Card[];
    /** Cards that glow. */
    highlighted?: readonly Card[];
    /** Cards that are shaded, as out of play for now. */
    dimmed?: readonly Card[];
    /** Badges, marks and groups, card by card. */
    details?: CardDetails;
    /** Writes on each stack, and each hidden hand, how many cards it holds. */
    showsCounts?: boolean;
    /** A move to point out. */
    hint?: TableMove;
    /** The pile that cards new to the table are dealt from. Default: the middle. */
    dealFrom?: string;
    /** How many cards can be picked up at a place that has no listed move. */
    liftable?: (pile: string, index: number) => number;
    /** A pile whose cards the player may put in order, by dragging or with Shift and the arrow keys. */
    arrangeable?: string;
    /** The player moved a card of that pile from one place in it to another. */
    onarrange?: (change: { pile: string; index: number; to: number }) => void;
    /** Takes the cards out of reach of pointer, keyboard and screen reader. */
    inert?: boolean;
    /** URLs of your own pictures, as for `Card`. */
    pictures?: string;
    /** The URL of your own back. */
    backPicture?: string;
    /** The names, order and art of cards that are not the standard ones. */
    set?: CardSet;
    /** Words in place of `tablePhrases`, for a table with no frame round it to give them. */
    phrases?: Phrases;
    /** The language of `phrases`. Default `en`. */
    locale?: string;
    /** The player made one of `moves`. */
    onmove?: (move: Move) => void;
    /** The player put cards where no listed move goes. */
    onattempt?: (attempt: TableAttempt) => void;
    /** The player touched something that starts no move. */
    ontouch?: (touch: { pile: string; index?: number; card?: Card | null }) => void;
    /** The player looks at a card by a long press, a resting mouse or the V key; with nothing, has stopped. Such a press plays nothing. */
    onlook?: (
      look: { pile: string; card: PlacedCard | undefined; by: 'hover' | 'press' | 'key' } | undefined,
    ) => void;
    /** Drawn over the table, with the place of everything in pixels: for chips, buttons and badges. */
    children?: Snippet<[Scene]>;
  }
  const {
    layout,
    piles,
    viewer = 0,
    players,
    texts = {},
    moves = [],
    oneTap = false,
    dimUnplayable = false,
    selected = [],
    highlighted = [],
    dimmed = [],
    details = {},
    showsCounts = false,
    hint,
    dealFrom,
    liftable,
    arrangeable,
    onarrange,
    inert = false,
    pictures,
    backPicture,
    set,
    phrases,
    locale,
    onmove,
    onattempt,
    ontouch,
    onlook,
    children,
  }: Props = $props();

  const host = getHost();
  const speak = $derived(phrases ? createSay({ phrases, locale }) : host.say);
  provideHost({ say: (...words) => speak(...words) });
  const say = useSay(tablePhrases);
  const nameOf = (value: Card | null): string =>
    !value ? say('card.hidden') : set ? say(set.name(faceOf(value))) : say('name.card', { value });

  const detailOf = ({ pile, index }: PlacedCard): CardDetail | undefined => details[pile]?.[index];
  const isRaised = (one: PlacedCard): boolean =>
    detailOf(one)?.isSelected || selected.includes(one.card ?? '');
  function describe(one: PlacedCard): string {
    const { changed, badges = [], isSideways } = detailOf(one) ?? {};
    const face =
      set && one.card && describeFace(set, one.card, { translate: (words) => say(words), changed });
    const signs = badges.map(({ text, label = text }) => label);
    return [nameOf(one.card), face, ...signs, isSideways && say('table.sideways')].filter(Boolean).join(', ');
  }

  let cardLayer = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  let ringed = $state<string>();

  // Boards often rebuild equal piles; that must not count as a change, which would end a flight.
  const pilesText = $derived(JSON.stringify(piles));
  const steadyPiles: PilesView = $derived(JSON.parse(pilesText));
  const joinsText = $derived(
    JSON.stringify(Object.entries(details).map(([pile, all]) => [pile, all.map((one) => one?.join ?? '')])),
  );
  const joins = $derived(
    Object.fromEntries(
      (JSON.parse(joinsText) as [string, CardDetail['join'][]][]).map(([pile, all]) => [
        pile,
        all.map((join) => join || undefined),
      ]),
    ),
  );
  const chosenLayout = $derived(typeof layout === 'function' ? layout(width / height || 1.6) : layout);
  const scene = $derived(
    arrange(chosenLayout, steadyPiles, {
      width,
      height,
      viewer,
      players,
      translate: (words) => say(words),
      order: set?.cards,
      joins,
    }),
  );
  const targets = $derived(inert ? [] : targetsOf(scene, moves, say, describe, details));
  const hand = new PlayerHand<Move>(() => ({
    scene,
    moves,
    oneTap,
    liftable,
    arrangeable,
    onarrange,
    onmove,
    onattempt,
  }));

  const wasUnderWay = host.isUnderWay;
  let previous: Staging | undefined;
  const staging = $derived.by(() => {
    if (width === 0 || height === 0) return undefined;
    const dealer = scene.spaces.find(({ name }) => name === dealFrom)?.slot ?? scene.areas[0]!;
    // A match that is taken up in the middle has its cards on the table already.
    if (wasUnderWay) previous ??= stage(undefined, scene, steadyPiles, dealer);
    return (previous = stage(previous, scene, steadyPiles, dealer));
  });
  let landed = $state.raw<Staging>();
  const isFlying = $derived(landed !== staging);
  $effect(() => {
    const flying = staging;
    const timer = setTimeout(() => (landed = flying), flying?.duration);
    return () => clearTimeout(timer);
  });

  /** The player acts on where the cards will be, so a deal that is still in the air lands now. */
  function finishDeal(): void {
    if (!isFlying || !staging?.sprites.some(({ flight }) => flight?.delay)) return;
    for (const animation of cardLayer?.getAnimations({ subtree: true }) ?? []) animation.finish();
    landed = staging;
  }

  const ringedCard = $derived(targets.find(({ id }) => id === ringed)?.card);
  const destinations = $derived([...(hand.grip?.moves ?? []), ...(hint ? [hint] : [])].map(({ to }) => to));
  const topBox = ({ cards, slot }: PlacedSpace): Box => cards.at(-1) ?? slot;
  const hasOutline = ({ source, spread }: PlacedSpace): boolean =>
    source.outline ?? (spread === 'stack' || spread === 'column');

  /** In pixels. A count would hide a smaller card. */
  const NARROWEST_COUNTED = 20;
  const isCounted = ({ spread, cards }: PlacedSpace): boolean =>
    cards.length > 1 &&
    cards[0]!.width >= NARROWEST_COUNTED &&
    (spread === 'stack' || cards.every((one) => one.card === null && !detailOf(one)?.badges?.length));

  function markOf(sprite: CardSprite): 'held' | CardDetail['mark'] {
    const { pile, card } = sprite;
    if (hand.holds(sprite)) return hand.drag ? undefined : 'held';
    if ((hint && startsAt(hint, pile, sprite)) || (card && highlighted.includes(card))) return 'highlight';
    if (detailOf(sprite)?.mark) return detailOf(sprite)!.mark;
    if (card && dimmed.includes(card)) return 'dim';
    const own = dimUnplayable ? moves.filter(({ from }) => from === pile) : [];
    return own.length > 0 && !own.some((move) => startsAt(move, pile, sprite)) ? 'dim' : undefined;
  }

  const status = $derived.by(() => {
    const { grip } = hand;
    if (!grip) return '';
    const places = scene.spaces.filter(({ name }) => grip.moves.some(({ to }) => to === name));
    const ways = places.map(({ label }) => say('table.way', { label }));
    return [say('table.holding', { name: nameOf(grip.card.card) }), ...ways].join(' ');
  });
</script>

<div
  class="table"
  role="group"
  aria-label={say('table.label')}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointerdowncapture={finishDeal}
  onkeydowncapture={finishDeal}
>
  {#if staging}
    {#each scene.spaces as space, place (place)}
      {#if hasOutline(space)}
        <Slot
          box={space.slot}
          sign={say(space.source.placeholder ?? '')}
          isHinted={hint?.from === space.name}
        />
      {/if}
    {/each}
    {#each scene.texts as { name, text, x, y, angle, size, source }, place (place)}
      <div
        class="text"
        data-text={name}
        data-align={source.align}
        style:transform="translate({x}px, {y}px) rotate({angle}deg) translate(var(--shift, -50%), -50%)"
        style:font-size="{Math.max(11, size)}px"
      >
        {Object.hasOwn(texts, name) ? texts[name] : text}
      </div>
    {/each}
    <div class="cards" aria-hidden="true" bind:this={cardLayer}>
      {#each staging.sprites.filter((one) => !one.isBuried || (isFlying && one.flight)) as sprite (sprite.key)}
        <Sprite
          {sprite}
          {isFlying}
          drag={hand.holds(sprite) ? hand.drag : undefined}
          mark={markOf(sprite)}
          isRinged={ringedCard?.pile === sprite.pile && ringedCard.index === sprite.index}
          isRaised={isRaised(sprite)}
          detail={detailOf(sprite)}
          {pictures}
          {backPicture}
          {set}
        />
      {/each}
      {#each showsCounts ? scene.spaces.filter(isCounted) : [] as space, place (place)}
        {const { x, y, width: across, height: down } = $derived(topBox(space))}
        {const isLeft = $derived(set?.stats && space.cards.at(-1)!.card)}
        <span
          class={['count', { left: isLeft }]}
          data-count={space.name}
          style:left="{x + (isLeft ? -across : across) / 2}px"
          style:top="{y + (space.spread === 'bent' ? 7 : down / 2)}px"
        >
          {space.cards.length}
        </span>
      {/each}
      {#each scene.spaces.filter(({ name }) => destinations.includes(name)) as space, place (place)}
        <div class="destination" style={boxStyle(topBox(space))}></div>
      {/each}
    </div>
    <Controls
      {targets}
      {moves}
      {hand}
      {isRaised}
      onlook={onlook &&
        ((target, by) => onlook(target && { pile: target.space.name, card: target.card, by }))}
      bind:ringed
      ontouch={({ space, card }, wasUsed) =>
        wasUsed || ontouch?.({ pile: space.name, index: card?.index, card: card?.card })}
    />
    {@render children?.(scene)}
  {/if}
  <div class="status" aria-live="polite">{status}</div>
</div>

<style>
  .table {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: clip;
    overflow-clip-margin: 12px;
    isolation: isolate;
    user-select: none;
  }
  .cards {
    position: absolute;
    inset: 0;
    isolation: isolate;
    pointer-events: none;
  }
  .destination,
  .text {
    position: absolute;
    box-sizing: border-box;
  }
  .count {
    position: absolute;
    z-index: 950;
    min-width: 15px;
    padding: 0 3px;
    color: #fff;
    background: #1c2420;
    border-radius: 7px;
    box-shadow: 0 0 0 1px #fff9;
    font: 650 10.5px/14px var(--pl-font, sans-serif);
    text-align: center;
    translate: calc(1px - 100%) -100%;
  }
  .count.left {
    translate: 0 -100%;
  }
  .destination {
    z-index: 900;
    border-radius: 7% / 5%;
    outline: 3px dashed var(--table-mark, #ffd35c);
    outline-offset: 1px;
  }
  .text {
    top: 0;
    left: 0;
    color: var(--table-text, inherit);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    white-space: pre;
    transform-origin: 0 0;
  }
  .text[data-align='start'] {
    --shift: 0;
  }
  .text[data-align='end'] {
    --shift: -100%;
  }
  .status {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
</style>

<!--
  @component Unseen buttons over the places where the cards will land. They never move or wait for an
  animation, so a touch during a deal counts at once, and once.
-->
<script lang="ts" generics="Move extends TableMove">
  import type { PlacedCard } from '@cards/layout';
  import { onDestroy, tick } from 'svelte';
  import { boxStyle } from './flights.js';
  import type { PlayerHand } from './hand.svelte.js';
  import { Looking, type LookedBy } from './looking.js';
  import { startsAt, type TableMove } from './table-move.js';
  import { arrowOf, stopToward, type Target } from './targets.js';

  interface Props {
    targets: readonly Target[];
    moves: readonly Move[];
    hand: PlayerHand<Move>;
    isRaised: (card: PlacedCard) => boolean;
    onlook: ((target: Target | undefined, by: LookedBy) => void) | undefined;
    /** The target that has the keyboard's focus ring. */
    ringed: string | undefined;
    ontouch: (target: Target, wasUsed: boolean) => void;
  }
  let { targets, moves, hand, isRaised, onlook, ringed = $bindable(), ontouch }: Props = $props();

  /** How far a selected card stands out, as `Sprite` draws it. */
  const RAISE = 0.16;
  let layer: HTMLElement;
  let visited = $state.raw<Target>();
  let hasFocus = false;
  let wasDrag = false;
  const looking = new Looking((target, by) => {
    if (target && by === 'press') hand.letGo();
    onlook?.(target, by);
  });
  onDestroy(() => looking.end());

  const stops = $derived(targets.filter(({ isStop }) => isStop));
  const isPlayable = ({ space, card }: Target): boolean =>
    moves.some((move) => startsAt(move, space.name, card));
  const topOf = (pile: string | undefined): Target | undefined =>
    stops.findLast(({ space }) => space.name === pile);
  const current = $derived(
    stops.find(({ id }) => id === visited?.id) ??
      topOf(visited?.space.name) ??
      stops.find(isPlayable) ??
      stops[0],
  );

  function focus(target: Target | undefined): void {
    if (target)
      layer.querySelector<HTMLElement>(`[data-target="${target.id}"]`)?.focus({ preventScroll: true });
  }

  // A played card takes its button with it, and the focus must not fall out of the table.
  $effect.pre(() => {
    void targets;
    hasFocus = layer?.matches(':focus-within') ?? false;
    void tick().then(() => hasFocus && layer && focus(current));
  });

  function onclick(event: MouseEvent, target: Target): void {
    const byKeyboard = event.detail === 0;
    if (wasDrag && !byKeyboard) return;
    ontouch(target, hand.touch(target));
    if (byKeyboard) focus(topOf(hand.grip?.moves[0]?.to));
  }

  function onkeydown(event: KeyboardEvent, target: Target): void {
    const { grip } = hand;
    const arrow = arrowOf(event.key);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (onlook && event.key.toLowerCase() === 'v') return looking.toggle(target);
    looking.end();
    const neighbour = arrow && event.shiftKey && target.card && stopToward(target, stops, arrow);
    if (neighbour && neighbour.space === target.space && hand.arrange(target.card!, neighbour.card!.index)) {
      focus(neighbour);
    } else if (event.key === 'Escape' && grip) {
      focus(stops.find(({ card }) => card === grip.card));
      hand.letGo();
    } else if (arrow && grip && grip.moves.length > 0) {
      const at = grip.moves.findIndex(({ to }) => to === target.space.name);
      focus(topOf(grip.moves.at((at + arrow[0] + arrow[1]) % grip.moves.length)?.to));
    } else if (arrow) focus(stopToward(target, stops, arrow));
    else if (event.key === 'Home') focus(stops.find(isPlayable));
    else return;
    event.preventDefault();
  }

  function onpointerdown(event: PointerEvent, target: Target): void {
    if (event.button !== 0 || !event.isPrimary) return;
    wasDrag = false;
    hand.press(target, event);
    if (onlook) looking.begin(target, 'press', event);
  }

  function onpointerup(event: PointerEvent): void {
    if (!event.isPrimary) return;
    wasDrag = hand.release() || looking.isPressed;
    looking.end();
  }
</script>

<svelte:window
  onpointermove={(event) => event.isPrimary && (hand.move(event) ? looking.end() : looking.move(event))}
  {onpointerup}
  onpointercancel={() => (hand.letGo(), looking.end())}
/>

<div class="controls" bind:this={layer}>
  {#each targets as target (target.id)}
    {const card = $derived(target.card)}
    <button
      class={{ playable: isPlayable(target), ringed: !card && ringed === target.id }}
      type="button"
      style={boxStyle(target.box, 0, card && isRaised(card) ? -RAISE * target.box.height : 0)}
      tabindex={target === current ? 0 : -1}
      aria-label={target.label}
      aria-pressed={card && (hand.holds(card) || isRaised(card)) ? true : undefined}
      data-target={target.id}
      data-pile={target.space.name}
      data-card={card?.card}
      data-playable={isPlayable(target) ? '' : undefined}
      onclick={(event) => onclick(event, target)}
      onkeydown={(event) => onkeydown(event, target)}
      onpointerdown={(event) => onpointerdown(event, target)}
      onpointerenter={({ pointerType, buttons }) =>
        onlook && pointerType === 'mouse' && !buttons && looking.begin(target, 'hover')}
      onpointerleave={({ buttons }) => buttons || looking.end()}
      oncontextmenu={(event) => onlook && event.preventDefault()}
      onfocus={(event) => {
        visited = target;
        ringed = event.currentTarget.matches(':focus-visible') ? target.id : undefined;
      }}
      onblur={() => queueMicrotask(() => layer?.matches(':focus-within') || (ringed = undefined))}
    ></button>
  {/each}
</div>

<style>
  .controls {
    position: absolute;
    inset: 0;
  }
  button {
    position: absolute;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: none;
    touch-action: var(--table-touch, none);
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }
  .controls button:focus-visible {
    outline: none;
  }
  .playable {
    cursor: pointer;
  }
  .ringed {
    box-shadow:
      0 0 0 3px #1459c7,
      0 0 0 5px #fff;
  }
</style>

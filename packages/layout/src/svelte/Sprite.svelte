<!-- @component One card on the table. CSS carries it from place to place. -->
<script lang="ts">
  import type { CardSet } from '@cards/deck';
  import { Card } from '@cards/deck/svelte';
  import type { Point } from '@cards/layout';
  import { untrack } from 'svelte';
  import Badges from './Badges.svelte';
  import type { CardDetail } from './card-detail.js';
  import { boxStyle, FLIGHT_TIME, transformOf, type Sprite } from './flights.js';

  interface Props {
    sprite: Sprite;
    isFlying: boolean;
    drag: Point | undefined;
    mark: 'held' | CardDetail['mark'];
    detail: CardDetail | undefined;
    isRinged: boolean;
    isRaised: boolean;
    pictures: string | undefined;
    backPicture: string | undefined;
    set: CardSet | undefined;
  }
  const { sprite, isFlying, drag, mark, detail, isRinged, isRaised, pictures, backPicture, set }: Props =
    $props();

  const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
  const flight = $derived(isFlying ? sprite.flight : undefined);
  // Every change at the table brings a new `sprite`, but the face is named and drawn only for a new card.
  const card = $derived(sprite.card);
  const changed = $derived(detail?.changed);
  const timing = {
    duration: FLIGHT_TIME,
    easing: 'cubic-bezier(0.3, 0.6, 0.3, 1)',
    fill: 'backwards',
  } as const;

  // A new element has no earlier place for a transition to start from.
  function enter(element: HTMLElement): void {
    untrack(() => {
      if (!flight || prefersStillness()) return;
      const start = { transform: transformOf(flight.from), opacity: flight.isNew ? 0 : 1, offset: 0 };
      element.animate([start, { opacity: 1, offset: 0.1 }], { ...timing, delay: flight.delay });
    });
  }

  // The width changes at once and a scale hides the jump, so that the face is painted only once.
  function resize(element: HTMLElement): void {
    const ratio = flight ? flight.from.width / sprite.width : 1;
    if (Math.abs(ratio - 1) < 0.02 || prefersStillness()) return;
    element.animate({ scale: [ratio, 1] }, { ...timing, delay: flight!.delay });
  }
</script>

<div
  class={['sprite', { dragged: drag }]}
  style={boxStyle(sprite, drag?.x, drag?.y)}
  style:z-index={sprite.layer + (drag ? 2000 : flight ? 1000 : 0)}
  style:transition-delay="{flight?.delay ?? 0}ms"
  style:--card-flip-delay={flight?.flips ? `${flight.delay}ms` : undefined}
  {@attach enter}
>
  <div
    class={['body', { raised: isRaised, ringed: isRinged, sideways: detail?.isSideways }]}
    data-mark={mark}
    style:--width="{sprite.width}px"
    {@attach resize}
  >
    <Card {card} {pictures} {backPicture} {set} {changed} />
    {#if detail?.badges?.length}<Badges badges={detail.badges} {set} isHigh={!!card && !!set?.stats} />{/if}
  </div>
</div>

<style>
  .sprite {
    position: absolute;
    transition: transform var(--table-move-time, 280ms) cubic-bezier(0.3, 0.6, 0.3, 1);
    will-change: transform;
  }
  .dragged {
    transition: none;
  }
  .body {
    position: relative;
    height: 100%;
    border-radius: calc(var(--width) * 0.07);
    transition:
      translate 120ms,
      rotate 200ms,
      scale 200ms;
  }
  .sideways {
    rotate: 90deg;
    scale: 0.76;
  }
  .raised {
    translate: 0 -16%;
  }
  .dragged .body {
    box-shadow: 0 8px 18px #0006;
  }
  [data-mark]::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  [data-mark='held']::after,
  [data-mark='highlight']::after {
    background: #ffd35c33;
    box-shadow: 0 0 0 3px var(--table-mark, #ffd35c);
  }
  [data-mark='offered']::after {
    box-shadow:
      0 0 0 2px var(--table-mark, #ffd35c),
      0 0 7px 2px #ffd35c88;
  }
  [data-mark='asking']::after {
    box-shadow:
      0 0 0 3px #7fe0ff,
      0 0 12px 4px #7fe0ffaa;
  }
  .ringed {
    box-shadow:
      0 0 0 4px #1459c7,
      0 0 0 6px #fff;
  }
  [data-mark='dim']::after {
    background: #10251c55;
  }
  @media (prefers-reduced-motion: reduce) {
    .sprite,
    .body {
      transition: none;
    }
  }
</style>

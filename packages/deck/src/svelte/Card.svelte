<!-- @component A playing card, five wide to seven high. It flips when it is turned or when `card` becomes known. -->
<script lang="ts">
  import {
    cardPhrases,
    describeFace,
    faceOf,
    pictureName,
    type Card as CardValue,
    type CardSet,
  } from '@cards/deck';
  import { useSay } from '@parlour/core/internal/svelte';
  import Art from './Art.svelte';
  import DataFace from './DataFace.svelte';
  import Face from './Face.svelte';

  interface Props {
    /** `null` is a card that the viewer may not see. */
    card?: CardValue | null;
    /** Shows its back. */
    faceDown?: boolean;
    /** Pixels, or any CSS length. Default: the width of its parent. */
    width?: number | string;
    /** Default: the theme's back. */
    back?: 'blue' | 'red' | 'green' | 'black';
    /** A URL pattern for your own pictures, such as `cards/{value}_{suit}.gif`; see `pictureName`. */
    pictures?: string;
    /** The URL of your own back. */
    backPicture?: string;
    /** The set that the card is of, if it is no standard one. */
    set?: CardSet;
    /** Numbers that stand in for the card's printed ones, such as a lowered cost. */
    changed?: Readonly<Record<string, number>>;
  }
  const { card = null, faceDown = false, width, back, pictures, backPicture, set, changed }: Props = $props();

  const say = useSay(cardPhrases);
  const BACKS = { blue: '#24508f', red: '#a5242c', green: '#1d6b52', black: '#2a2b33' };

  // The face stays while the card turns away.
  const shown: { last: CardValue | null } = { last: null };
  const face = $derived((shown.last = card ?? shown.last));
  const isUp = $derived(card !== null && !faceDown);
  const nameOf = (value: CardValue): string =>
    set ? say(set.name(faceOf(value))) : say('name.card', { value });
  const translate = (words: string): string => say(words);
  const labelOf = (value: CardValue): string =>
    [nameOf(value), set && describeFace(set, value, { translate, changed })].filter(Boolean).join('. ');
</script>

<span
  class="card"
  role="img"
  aria-label={isUp ? labelOf(card!) : say('card.hidden')}
  data-face={isUp ? 'up' : 'down'}
  style:width={typeof width === 'number' ? `${width}px` : width}
  style:--card-back={back && BACKS[back]}
>
  <span class="side back">
    <Art art={backPicture ? { picture: backPicture } : set?.back}><span class="pattern"></span></Art>
  </span>
  <span class="side front">
    {#if face}
      <Art art={pictures ? { picture: pictureName(face, pictures) } : set?.face?.(faceOf(face))} card={face}>
        {#if set?.fields}<DataFace card={face} {set} {changed} {translate} />{:else if set}<span class="name">
            {nameOf(face)}
          </span>{:else}<Face card={face} />{/if}
      </Art>
    {/if}
  </span>
</span>

<style>
  .card {
    position: relative;
    display: inline-block;
    flex: none;
    width: 100%;
    aspect-ratio: 5 / 7;
    container-type: inline-size;
    vertical-align: top;
    user-select: none;
  }
  .side {
    --half: calc(var(--card-flip-time, 220ms) / 2);
    position: absolute;
    inset: 0;
    border-radius: 7cqw;
    background: var(--card-paper, #fffefa);
    box-shadow:
      0 0 0 0.75px #0008,
      0 1px 2px #0004;
    scale: 0 1;
    transition: scale var(--half) ease-in var(--card-flip-delay, 0ms);
  }
  [data-face='up'] > .front,
  [data-face='down'] > .back {
    scale: 1 1;
    transition: scale var(--half) ease-out calc(var(--half) + var(--card-flip-delay, 0ms));
  }
  /* Stopped here, a new delay does not restyle every path of the face. */
  .side > :global(*) {
    --card-flip-delay: initial;
  }
  .pattern {
    --thread: #fff3 0 1.6cqw, transparent 0 9cqw;
    position: absolute;
    inset: 3.5cqw;
    border-radius: 4.5cqw;
    background:
      var(
        --card-back-pattern,
        repeating-linear-gradient(45deg, var(--thread)),
        repeating-linear-gradient(-45deg, var(--thread))
      ),
      var(--card-back, #24508f);
    outline: 1.2cqw solid #fff7;
    outline-offset: -5cqw;
  }
  .name {
    display: block;
    height: 100%;
    padding: 7cqw;
    overflow: hidden;
    color: #1a1a20;
    font: 650 17cqw/1.1 var(--card-font, Inter, Arial, sans-serif);
    overflow-wrap: anywhere;
  }
  @media (prefers-reduced-motion: reduce) {
    .side {
      transition: none !important;
    }
  }
</style>

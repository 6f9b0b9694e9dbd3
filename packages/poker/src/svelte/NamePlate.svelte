<!-- @component A player's name and chips, with the dealer button and what they last did. It fills its parent. -->
<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import { chipsIn } from './wording.js';

  interface Props {
    name: string;
    stack: number;
    mood?: 'waiting' | 'acting' | 'winner' | 'out';
    /** A word or two, such as `raise`. */
    deed?: string;
    /** Shown beside the chips, such as an equity. */
    note?: string;
    hasButton?: boolean;
    /** Puts the button on the left. */
    isOnRight?: boolean;
  }
  const { name, stack, mood = 'waiting', deed, note, hasButton = false, isOnRight = false }: Props = $props();
  const say = useSay();
</script>

<div class="plate" data-mood={mood} aria-current={mood === 'acting'}>
  <span class={['name', { long: name.length > 9 }]} style:--letters={name.length} title={name}>{name}</span>
  <span class="stack">
    {chipsIn(say, stack)}
    {#if note}<span class="note">{note}</span>{/if}
  </span>
  {#if deed}<span class="deed" data-deed={deed}>{say('deed', {}, { deed })}</span>{/if}
  {#if hasButton}<span class={['button', { left: isOnRight }]} role="img" aria-label={say('Dealer button')}>
      D
    </span>{/if}
</div>

<style>
  .plate {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    box-sizing: border-box;
    width: 100%;
    min-height: 100%;
    color: #f6f3e8;
    background: #1b211e;
    border: 1px solid #fff4;
    border-radius: 0.6em;
    box-shadow: 0 2px 6px #0007;
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
  }
  .name {
    padding: 0 0.5em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* A long name shrinks, and then takes two lines. */
  .long {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    padding: 0 0.2em;
    font-size: max(0.72em, 10em / var(--letters));
    line-height: 1;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .stack {
    color: #ffd35c;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  .note {
    color: #9fe0ff;
  }
  [data-mood='acting'] {
    border-color: #ffd35c;
    box-shadow:
      0 0 0 2px #ffd35c,
      0 0 14px #ffd35c99;
  }
  [data-mood='winner'] {
    color: #2a2005;
    background: #ffd35c;
  }
  [data-mood='out'] {
    color: #a9b2ac;
    border-color: #fff2;
  }
  :is([data-mood='winner'], [data-mood='out']) :is(.stack, .note) {
    color: inherit;
  }
  .deed {
    position: absolute;
    bottom: 100%;
    left: 50%;
    translate: -50% 0.15em;
    padding: 0.15em 0.6em;
    color: #fff;
    background: #245a9c;
    border-radius: 1em;
    font-size: 0.82em;
    font-weight: 700;
    text-transform: uppercase;
  }
  .deed:is([data-deed='raise'], [data-deed='bet'], [data-deed='complete'], [data-deed='all in']) {
    background: #b3321f;
  }
  .deed:is([data-deed='fold'], [data-deed='muck'], [data-deed='out']) {
    background: #454d49;
  }
  [data-mood='winner'] .deed {
    background: #14683c;
  }
  .button {
    position: absolute;
    top: -0.7em;
    right: -0.7em;
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    color: #222;
    background: #fffefa;
    border-radius: 50%;
    box-shadow:
      0 2px 0 #b9b5a6,
      0 3px 4px #0008;
    font-weight: 800;
  }
  .button.left {
    right: auto;
    left: -0.7em;
  }
</style>

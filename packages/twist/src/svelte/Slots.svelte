<!-- @component A round's words: those found, blanks for the rest, and at the end those that were missed. -->
<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import type { Slot } from '@words/twist';
  import { capital } from './tiles.js';

  interface Props {
    slots: readonly Slot[];
    language?: string | undefined;
    /** A word to pick out. */
    latest?: string;
  }
  const { slots, language, latest }: Props = $props();
  const say = useSay();
  const cells = $derived(slots.reduce((sum, { letters }) => sum + letters.length + 1, 0));

  function describe({ letters, status }: Slot): string {
    const shown = letters.join('');
    if (status === 'blank')
      return say(shown ? '{count} letters, starting {start}' : '{count} letters', {
        count: letters.length,
        start: [...shown].join(' '),
      });
    return status === 'found'
      ? shown
      : say(status === 'extra' ? '{word}, extra' : '{word}, missed', { word: shown });
  }
  const intoView = (item: HTMLElement): void => item.scrollIntoView({ block: 'nearest' });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls when a rack has very many words) -->
<div class="slots" role="group" aria-label={say('Words')} tabindex="0">
  <ul translate="no" lang={language ?? 'en'} style:--across={Math.sqrt(cells + 20)}>
    {#each slots as slot, index (index)}
      {const isLatest = $derived(slot.status !== 'blank' && slot.letters.join('') === latest)}
      {const isHinted = $derived(slot.status === 'blank' && slot.letters[0] !== '')}
      <li
        class={[slot.status, { isLatest }]}
        aria-label={describe(slot)}
        {@attach (isLatest || isHinted) && intoView}
      >
        {#each slot.letters as letter, at (at)}<span aria-hidden="true">
            {capital(letter, language)}
          </span>{/each}
      </li>
    {/each}
  </ul>
</div>

<style>
  .slots {
    container-type: size;
    display: flex;
    height: 100%;
    overflow: auto;
  }
  ul {
    --cell: clamp(15px, (62cqmin + 18cqmax) / var(--across), 34px);
    display: flex;
    flex-wrap: wrap;
    gap: calc(0.3 * var(--cell)) calc(0.6 * var(--cell));
    justify-content: center;
    margin: auto;
    padding: 4px;
    list-style: none;
  }
  li {
    display: flex;
    gap: 1px;
    border-radius: 3px;
  }
  span {
    display: grid;
    place-items: center;
    width: var(--cell);
    height: calc(1.1 * var(--cell));
    color: #35210c;
    background: #fffaf0;
    border-radius: 3px;
    font: 700 calc(0.7 * var(--cell)) / 1 var(--pl-font);
  }
  .blank span {
    color: var(--pl-gold);
    background: #0004;
    box-shadow: inset 0 0 0 1px #fff3;
  }
  .extra span {
    background: #cdeaff;
  }
  .missed span {
    color: #ffd9d2;
    background: #5c1f1a;
    font-style: italic;
    font-weight: 500;
  }
  .isLatest {
    box-shadow: 0 0 0 2px var(--pl-gold);
  }
  @media (prefers-reduced-motion: no-preference) {
    .isLatest {
      animation: land 0.35s ease-out;
    }
  }
  @keyframes land {
    from {
      scale: 1.4;
    }
  }
</style>

<!-- @component Wooden tiles that turn a full circle as they fly into the guess, and buttons that press in. -->
<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import { lettersOf } from '@words/twist';
  import { isForBoard, isLetter } from './keys.js';
  import { arrange, capital, tilesFor, type RackProps } from './tiles.js';

  const { rack, language, disabled = false, onguess, onscramble }: RackProps = $props();
  const say = useSay();

  const letters = $derived(rack.toSorted().join(' '));
  const tiles = $derived(letters.split(' '));
  const order = $derived(arrange(tiles, rack));
  let taken = $derived<readonly number[]>((void tiles, []));
  let table = $state<HTMLElement>();
  const word = $derived(taken.map((tile) => tiles[tile]).join(''));

  function toggle(tile: number): void {
    taken = taken.includes(tile) ? taken.filter((other) => other !== tile) : [...taken, tile];
  }
  /** The keys behind the last tile, which may be only the start of a digraph. */
  let last: { taken: readonly number[]; keys: string } | undefined;
  function type(letter: string): void {
    const free = (held: readonly number[]): string[] =>
      tiles.map((tile, at) => (held.includes(at) ? '' : tile));
    const [kept, keys] = last?.taken === taken ? [taken.slice(0, -1), last.keys + letter] : [taken, ''];
    const joined = keys ? tilesFor(keys, free(kept)) : undefined;
    const alone = tilesFor(letter, free(taken));
    if (joined?.length === 1) last = { taken: (taken = [...kept, ...joined]), keys };
    else if (alone) last = { taken: (taken = [...taken, ...alone]), keys: letter };
  }
  function submit(): void {
    if (word) onguess(word);
    taken = [];
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (disabled || !isForBoard(event)) return;
    const { key } = event;
    if ((key === 'Enter' || key === ' ') && target.closest?.('button, a')) return;
    if (key === 'Enter') submit();
    else if (key === ' ') onscramble();
    else if (key === 'Backspace') taken = taken.slice(0, -1);
    else if (key === 'Escape') taken = [];
    else if (isLetter(key)) {
      type(lettersOf(key.toLocaleLowerCase(language))[0]!);
      // So that Enter submits this word, and does not press the button that was last clicked.
      table?.focus({ preventScroll: true });
    } else return;
    event.preventDefault();
  }

  /** After a click or a tap, Enter and Space still belong to the game. */
  const press = (act: () => void) => (event: MouseEvent) => {
    act();
    if (event.detail > 0) table?.focus({ preventScroll: true });
  };
</script>

<svelte:window {onkeydown} />

<div
  class="wooden"
  style:--count={rack.length}
  role="group"
  aria-label={say('Letters')}
  tabindex="-1"
  bind:this={table}
>
  <div class="tiles" translate="no" lang={language ?? 'en'} data-rack={rack.join('')}>
    <div class="tray">
      {#each rack, at (at)}<i></i>{/each}
    </div>
    <div class="ledge"></div>
    <!-- Tiles keep their place in the DOM, since moving a node would cut its flight short. -->
    {#each tiles, tile (tile)}
      {const place = $derived(taken.indexOf(tile))}
      <button
        class="tile"
        style:--at={place < 0 ? order.indexOf(tile) : place}
        aria-label={capital(tiles[tile]!, language)}
        aria-pressed={place >= 0}
        {disabled}
        onclick={press(() => toggle(tile))}
      >
        <span class="block">
          <i class="back"></i><i class="side"></i><i class="side right"></i>
          <span class="face">{capital(tiles[tile]!, language)}</span>
        </span>
      </button>
    {/each}
  </div>
  <p class="pl-unseen" translate="no" lang={language ?? 'en'} aria-live="polite">{word}</p>
  <div class="keys">
    <button {disabled} onclick={press(onscramble)}>{say('Twist')}</button>
    <button {disabled} onclick={press(() => (taken = []))}>{say('Clear')}</button>
    <button {disabled} class="enter" onclick={press(submit)}>{say('Enter')}</button>
  </div>
</div>

<style>
  .wooden {
    --step: min((100cqw - 28px) / var(--count), 84px, 11cqh);
    --size: calc(0.9 * var(--step));
    display: grid;
    gap: 18px;
    justify-items: center;
  }
  .wooden.wooden:focus-visible {
    outline: none;
  }
  .tiles {
    position: relative;
    width: calc(var(--count) * var(--step));
    height: calc(2.25 * var(--step));
  }
  .tray {
    display: flex;
    justify-content: space-around;
  }
  .tray i {
    width: var(--size);
    height: var(--size);
    background: #0003;
    border-radius: 12%;
    box-shadow:
      inset 0 2px 5px #0006,
      0 1px #fff2;
  }
  .ledge {
    position: absolute;
    inset: auto -8px -4px;
    height: calc(0.55 * var(--step));
    background: linear-gradient(#0005, #0000 62%, #fff3 64%, #0002), var(--pl-wood);
    border-radius: 6px;
    box-shadow: 0 5px 8px #0006;
  }
  .tile {
    position: absolute;
    top: 0;
    left: calc(0.05 * var(--step));
    width: var(--size);
    height: var(--size);
    padding: 0;
    background: none;
    border: 0;
    border-radius: 12%;
    cursor: pointer;
    touch-action: manipulation;
    perspective: 320px;
    translate: calc(var(--at) * var(--step)) calc(1.14 * var(--step));
  }
  .tile[aria-pressed='true'] {
    z-index: 1;
    translate: calc(var(--at) * var(--step)) -3px;
  }
  .block,
  .block > * {
    position: absolute;
    inset: 0;
  }
  .block {
    --half: calc(0.1 * var(--size));
    transform: rotateX(12deg) rotateY(0turn);
    transform-style: preserve-3d;
  }
  [aria-pressed='true'] .block {
    transform: rotateX(12deg) rotateY(1turn);
  }
  .face,
  .back {
    background:
      repeating-linear-gradient(97deg, #0000 0 5px, #8a5a2012 6px 7px, #0000 8px 13px),
      linear-gradient(160deg, #f6dfb0, #ddb676);
    border-radius: 12%;
    backface-visibility: hidden;
  }
  .face {
    display: grid;
    place-items: center;
    color: #35210c;
    font: 700 calc(0.62 * var(--size)) / 1 var(--pl-font-display);
    text-shadow: 0 1px #fff8;
    box-shadow:
      inset 0 2px 1px #fff8,
      0 calc(0.8 * var(--half)) #96662f,
      0 var(--half) 6px 2px #0006;
    transform: translateZ(var(--half));
  }
  .back {
    transform: rotateY(180deg) translateZ(var(--half));
  }
  .side {
    inset: 6% auto 6% calc(2px - var(--half));
    width: calc(2 * var(--half));
    background: #b0803f;
    transform: rotateY(90deg);
  }
  .right {
    inset: 6% calc(2px - var(--half)) 6% auto;
  }
  .keys {
    display: flex;
    gap: 12px;
    padding-bottom: 6px;
  }
  .keys button {
    min-width: 96px;
    height: 44px;
    color: #35210c;
    background: linear-gradient(#fffaf0, #e6dac0);
    border: 0;
    border-radius: 10px;
    box-shadow:
      0 5px #8b7a58,
      0 7px 6px #0006;
    font: 700 1rem var(--pl-font);
    cursor: pointer;
    touch-action: manipulation;
  }
  .keys .enter {
    background: linear-gradient(#ffe28f, #f2bd35);
  }
  .keys button:active {
    box-shadow:
      0 1px #8b7a58,
      0 2px 2px #0006;
    translate: 0 4px;
  }
  @media (prefers-reduced-motion: no-preference) {
    .tile {
      transition: translate 0.36s cubic-bezier(0.3, 0.7, 0.3, 1);
    }
    .block {
      transition: transform 0.45s ease-out;
    }
    .keys button {
      transition:
        translate 0.06s,
        box-shadow 0.06s;
    }
  }
</style>

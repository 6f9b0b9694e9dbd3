<!-- @component The scramble, a text box, Submit and Rescramble. -->
<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import { isForBoard, isLetter } from './keys.js';
  import { capital, type RackProps } from './tiles.js';

  const { rack, language, disabled = false, onguess, onscramble }: RackProps = $props();
  const say = useSay();
  let text = $state('');
  let box = $state<HTMLInputElement>();

  // On a phone, focus would bring up the keyboard unasked.
  function focusBox(): void {
    if (matchMedia('(pointer: fine)').matches) box?.focus();
  }
  $effect(() => {
    if (!disabled && !document.activeElement?.closest('[contenteditable]')) focusBox();
  });

  function onsubmit(event: Event): void {
    event.preventDefault();
    if (text.trim()) onguess(text);
    text = '';
    focusBox();
  }
  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Escape') text = '';
    if (event.key !== ' ') return;
    event.preventDefault();
    onscramble();
  }
</script>

<svelte:window onkeydown={(event) => isLetter(event.key) && isForBoard(event) && box?.focus()} />

<form class="pl-panel" {onsubmit}>
  <div class="scramble" translate="no" role="group" aria-label={say('Letters')} data-rack={rack.join('')}>
    {#each rack as letter, at (at)}
      <button type="button" class="pl-button quiet" {disabled} onclick={() => ((text += letter), focusBox())}>
        {capital(letter, language)}
      </button>
    {/each}
  </div>
  <input
    class="pl-input"
    aria-label={say('Your word')}
    placeholder={say('Your word')}
    maxlength="16"
    autocomplete="off"
    autocapitalize="none"
    spellcheck="false"
    enterkeyhint="send"
    {disabled}
    {onkeydown}
    bind:value={text}
    bind:this={box}
  />
  <button class="pl-button primary" {disabled}>{say('Submit')}</button>
  <button type="button" class="pl-button" {disabled} onclick={() => (onscramble(), focusBox())}>
    {say('Rescramble')}
  </button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto auto;
    gap: 8px;
    width: min(100%, 30rem);
    margin: auto;
    padding: 10px;
  }
  .scramble {
    display: flex;
    grid-column: 1 / -1;
  }
  .scramble button {
    flex: 1;
    height: 56px;
    padding: 0;
    font: 700 2.2rem var(--pl-font-display);
  }
  input {
    width: 100%;
  }
</style>

<!-- @component The choice of board, the daily puzzle, the rule editor and a player's own word list. -->
<script lang="ts">
  import { dailySeed, type MatchSetup } from '@parlour/core';
  import { localeOf } from '@parlour/core/internal';
  import { useSay } from '@parlour/core/internal/svelte';
  import { Dialog } from '@parlour/core/svelte';
  import { EncodingChoice } from '@parlour/editor/drafts';
  import type { TwistOptions, WordList } from '@words/twist';
  import { onDestroy } from 'svelte';
  import { languageIn, WordReader } from './own-words.js';

  interface Props {
    options: TwistOptions;
    areRulesEdited?: boolean | undefined;
    isPlain: boolean;
    newGame?: (setup: MatchSetup<TwistOptions>) => void;
    onboard: (isPlain: boolean) => void;
    onedit: () => void;
    onclose: () => void;
  }
  const { options, areRulesEdited, isPlain, newGame, onboard, onedit, onclose }: Props = $props();
  const say = useSay();
  const reader = new WordReader();
  onDestroy(() => reader.stop());

  let files = $state.raw<readonly File[]>([]);
  let language = $state('');
  let encoding = $state<string>();
  let sameAccents = $state(false);

  function without(...keys: (keyof TwistOptions)[]): TwistOptions {
    return Object.fromEntries(
      Object.entries(options).filter(([key]) => ![...keys, 'daily', 'firstRules'].includes(key)),
    );
  }

  function daily(): void {
    const { spelling = 'american', timed = true } = options;
    const seed = dailySeed(new Date());
    newGame?.({ seed, options: { letters: 6, spelling, timed, daily: seed.slice(-10) } });
  }

  function choose(chosen: readonly File[]): void {
    [files, language, encoding] = [chosen, languageIn(chosen) || language, undefined];
  }

  const letters = $derived(options.letters ?? 6);
  const reading = $derived(reader.read(files, { language, encoding, letters }));
  const lacksAffixes = $derived(files.length === 1 && /\.dic$/i.test(files[0]!.name));

  function play({ words, language }: WordList): void {
    newGame?.({ options: { ...without(), words: words.join(' '), language, sameAccents } });
  }
</script>

<Dialog title={say('More')} {onclose}>
  <div class="rows">
    <div role="group" aria-label={say('Board')}>
      <button class="pl-button" aria-pressed={!isPlain} onclick={() => onboard(false)}>
        {say('3D board')}
      </button>
      <button class="pl-button" aria-pressed={isPlain} onclick={() => onboard(true)}>
        {say('Plain board')}
      </button>
    </div>
    <div>
      <button class="pl-button" onclick={onedit}>{say('Edit the rules')}</button>
      {#if newGame}
        <button class="pl-button" onclick={daily}>{say('Daily puzzle')}</button>
        {#if areRulesEdited}
          <button class="pl-button" onclick={() => newGame({ options: without('rules') })}>
            {say('Standard rules')}
          </button>
        {/if}
        {#if options.words}
          <button
            class="pl-button"
            onclick={() => newGame({ options: without('words', 'language', 'sameAccents') })}
          >
            {say('English words')}
          </button>
        {/if}
      {/if}
    </div>
    {#if newGame}
      <label>
        {say('Your own word list: a text file with a word to a line, or a Hunspell .dic with its .aff')}
        <input
          class="pl-input"
          type="file"
          multiple
          onchange={(event) => choose([...(event.currentTarget.files ?? [])])}
        />
      </label>
      {#if files.length > 0}
        <label>
          {say('Its language, as a tag such as pl, tr or cy')}
          <input
            class="pl-input"
            value={language}
            maxlength="12"
            autocapitalize="off"
            onchange={(event) => (language = event.currentTarget.value)}
          />
        </label>
        <div>
          <input id="same-accents" type="checkbox" bind:checked={sameAccents} /><label for="same-accents">
            {say('Treat é and e as one letter')}
          </label>
        </div>
      {/if}
      {#await reading}
        {#if files.length > 0}<p role="status">{say('Reading…')}</p>{/if}
      {:then list}
        {#if list}
          <div role="status" class="report">
            {say(list.language ? '{count} words ({language}).' : '{count} words.', {
              count: list.words.length.toLocaleString(localeOf(say)),
              language: list.language,
            })}
            {#each list.leftOut as { reason, count, line, entry } (reason)}
              <br />{say('Left out {count}, {reason:words}: such as “{entry}” on line {line}.', {
                count,
                reason,
                entry,
                line,
              })}
            {/each}
            {#if list.cutTo}<br />{say(
                'The whole list is too long to save, so words of over {cutTo} letters are left out.',
                { cutTo: list.cutTo },
              )}{/if}
            {#if lacksAffixes}<br />{say(
                'With its .aff file too, accents and inflected forms would be read.',
              )}{/if}
          </div>
          <button class="pl-button primary" onclick={() => play(list)}>{say('Play with these words')}</button>
        {/if}
      {:catch error}
        <p class="pl-error" role="alert">{say(error.message)}</p>
        {#if error.name === 'EncodingError'}<EncodingChoice onchoose={(name) => (encoding = name)} />{/if}
      {/await}
    {/if}
    <small>{say('English words are from SCOWL, by Kevin Atkinson.')}</small>
  </div>
</Dialog>

<style>
  .rows,
  label {
    display: grid;
    gap: 10px;
  }
  .rows div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .rows button {
    flex: 1 1 40%;
  }
  p {
    margin: 0;
  }
  small {
    color: var(--pl-muted);
  }
  .rows > .report {
    display: block;
    font-size: 0.88rem;
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import { getLanguage } from './language.svelte.js';
  import LanguageChoice from './LanguageChoice.svelte';
  import type { Preferences } from './preferences.svelte.js';

  const { preferences }: { preferences: Preferences } = $props();

  const say = useSay(framePhrases);
  const language = getLanguage();
  const named = (choices: Record<string, string>): [value: string, title: string][] =>
    Object.entries(choices).map(([title, value]) => [value, `preferences.${title}`]);
  const fields = $derived([
    ['scheme', preferences.ownsPage ? named({ system: '', light: 'light', dark: 'dark' }) : []],
    [
      'cards',
      [...named({ classic: '' }), ...preferences.themes.map(({ id, title }) => [id, title] as const)],
    ],
    ['pace', named({ unhurried: '', brisk: '0.4', instant: '0' })],
    ['sound', named({ on: '', off: 'off' })],
    ['taps', named({ once: '', twice: 'twice' })],
    ['developer', preferences.ownsPage ? named({ off: '', on: 'on' }) : []],
  ] as const);
</script>

<div class="fields">
  {#if language?.isFree}
    <label><span>{say('preferences.language')}</span><LanguageChoice {language} /></label>
  {/if}
  {#each fields.filter(([, choices]) => choices.length > 1) as [key, choices] (key)}
    <label>
      <span>{say(`preferences.${key}`)}</span>
      <select
        class="pl-input"
        value={preferences.values[key]}
        onchange={(event) => preferences.choose(key, event.currentTarget.value)}
      >
        {#each choices as [value, title] (value)}<option {value}>{say(title)}</option>{/each}
      </select>
    </label>
  {/each}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: 0.5rem;
    font-size: 0.88rem;
  }
  label {
    display: grid;
    gap: 2px;
  }
  span {
    color: var(--pl-muted);
  }
</style>

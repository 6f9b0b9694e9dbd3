<script lang="ts">
  import type { Preferences } from './preferences.svelte.js';

  const { preferences }: { preferences: Preferences } = $props();

  const fields = $derived([
    {
      key: 'scheme',
      label: 'Theme',
      choices: [
        ['', 'System'],
        ['light', 'Light'],
        ['dark', 'Dark'],
      ],
    },
    {
      key: 'cards',
      label: 'Cards',
      choices: [['', 'Classic'], ...preferences.themes.map(({ id, title }) => [id, title])],
    },
    {
      key: 'pace',
      label: 'Bots',
      choices: [
        ['', 'Unhurried'],
        ['0.4', 'Brisk'],
        ['0', 'Instant'],
      ],
    },
  ] as const);
</script>

<div class="fields">
  {#each fields.filter(({ choices }) => choices.length > 1) as { key, label, choices } (key)}
    <label>
      <span>{label}</span>
      <select
        class="pl-input"
        value={preferences.values[key]}
        onchange={(event) => preferences.choose(key, event.currentTarget.value)}
      >
        {#each choices as [value, title] (value)}<option {value}>{title}</option>{/each}
      </select>
    </label>
  {/each}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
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

<!-- @component The choices for a PDF, and the button that writes it. -->
<script lang="ts" module>
  export const USUAL = {
    paper: 'a4',
    size: 'poker',
    backs: '',
    bleed: 0,
    saveInk: false,
    cropMarks: true,
    since: '',
  };
</script>

<script lang="ts">
  interface Props {
    settings: typeof USUAL;
    /** The other drafts, which it can be compared with. */
    drafts: readonly string[];
    onprint: () => Promise<string>;
  }
  let { settings = $bindable(), drafts, onprint }: Props = $props();

  let outcome = $state.raw<Promise<string>>();
  const change =
    <Key extends keyof typeof USUAL>(key: Key) =>
    (value: (typeof USUAL)[Key]): void =>
      void (settings = { ...settings, [key]: value });
  const id = $props.id();
</script>

<form onsubmit={(event) => (event.preventDefault(), (outcome = onprint()))}>
  <label>
    Paper
    <select class="pl-input" bind:value={() => settings.paper, change('paper')}>
      <option value="a4">A4</option><option value="letter">Letter</option><option value="a3">A3</option>
    </select>
  </label>
  <label>
    <span>Card size<small>poker, bridge, tarot, mini, or millimetres such as 60x90</small></span>
    <input class="pl-input" list={id} bind:value={() => settings.size, change('size')} />
    <datalist {id}>
      {#each ['poker', 'bridge', 'tarot', 'mini'] as size (size)}<option value={size}></option>{/each}
    </datalist>
  </label>
  <label>
    <span>Backs<small>A picture called back.png or back.jpg is used for them.</small></span>
    <select class="pl-input" bind:value={() => settings.backs, change('backs')}>
      <option value="">None</option><option value="long">Turn on the long edge</option><option value="short">
        Turn on the short edge
      </option>
    </select>
  </label>
  <label>
    Bleed in millimetres
    <input
      class="pl-input"
      type="number"
      min="0"
      max="10"
      step="any"
      bind:value={() => settings.bleed, (bleed) => change('bleed')(bleed ?? 0)}
    />
  </label>
  <label>
    Only cards that changed since
    <select class="pl-input" bind:value={() => settings.since, change('since')}>
      <option value="">Print all</option>
      {#each drafts as name (name)}<option value={name}>{name}</option>{/each}
    </select>
  </label>
  <label>
    Crop marks <input type="checkbox" bind:checked={() => settings.cropMarks, change('cropMarks')} />
  </label>
  <label>Save ink <input type="checkbox" bind:checked={() => settings.saveInk, change('saveInk')} /></label>
  <button class="pl-button primary">Download the PDF</button>
  {#if outcome}
    {#await outcome}
      <p role="status">Writing the PDF…</p>
    {:then sentence}
      <p role="status">{sentence}</p>
    {:catch error}
      <p class="pl-error" role="alert">{error.message}</p>
    {/await}
  {/if}
</form>

<style>
  form {
    display: grid;
    gap: 0.7rem;
    max-width: 32rem;
    margin: auto;
    padding: 1rem;
  }
  label {
    display: grid;
    grid-template-columns: 1fr 48%;
    gap: 0.8rem;
    align-items: center;
  }
  small {
    display: block;
    color: var(--pl-muted);
    line-height: 1.25;
  }
  [type='checkbox'] {
    width: 22px;
    height: 22px;
  }
  p {
    margin: 0;
    white-space: pre-line;
  }
</style>

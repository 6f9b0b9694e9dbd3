<!-- @component Rules, facts, result and trace, side by side. -->
<script lang="ts">
  import type { ToolProps } from '@parlour/core';
  import { decodeText } from '@parlour/core/internal';
  import { onMount, untrack } from 'svelte';
  import Editor from './Editor.svelte';
  import { EXAMPLES } from './examples.js';
  import Trace from './Trace.svelte';
  import { tryRules } from './trial.js';

  const { shelf, announce }: Pick<ToolProps, 'shelf' | 'announce'> = $props();

  type Part = 'rules' | 'facts';
  const PAUSE = 200;
  const MAX_BYTES = 1_000_000;

  // Each example has a draft of its own, so looking at another loses nothing.
  const stored = (at: number, part: Part): string => shelf.get(`${part}-${at}`) ?? EXAMPLES[at]![part];
  const draftOf = (at: number): Record<Part, string> => ({
    rules: stored(at, 'rules'),
    facts: stored(at, 'facts'),
  });
  const first = untrack(() => Number(shelf.get('example') === '1'));

  let example = $state(first);
  let draft = $state(draftOf(first));
  let type = $state('');
  let trial = $state.raw(untrack(() => tryRules(draft.rules, draft.facts, '')));
  let refusal = $state('');
  const isEdited = $derived(
    draft.rules !== EXAMPLES[example]!.rules || draft.facts !== EXAMPLES[example]!.facts,
  );

  function edit(part: Part, text: string): void {
    if (text === draft[part]) return;
    [draft[part], refusal] = [text, ''];
    shelf.set(`${part}-${example}`, text);
  }

  function choose(at: number): void {
    [example, draft] = [at, draftOf(at)];
    shelf.set('example', String(at));
  }

  function reset(): void {
    for (const part of ['rules', 'facts'] as const) edit(part, EXAMPLES[example]![part]);
    announce('The example is back. Undo in an editor brings back your text.');
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file && file.size > MAX_BYTES) refusal = `${file.name} is over 1 MB.`;
    else if (file) edit('rules', decodeText(new Uint8Array(await file.arrayBuffer())));
    input.value = '';
  }

  onMount(() => shelf.watch?.(() => (draft = draftOf(example))));

  $effect(() => {
    const inputs = [draft.rules, draft.facts, type] as const;
    const timer = setTimeout(() => (trial = tryRules(...inputs)), PAUSE);
    return () => clearTimeout(timer);
  });
</script>

<div class="workbench">
  <div class="panes">
    <div class="bar">
      <select
        class="pl-input"
        aria-label="Example"
        value={example}
        onchange={(event) => choose(Number(event.currentTarget.value))}
      >
        {#each EXAMPLES as { title }, at (at)}<option value={at}>{title}</option>{/each}
      </select>
      {#if trial.types.length > 1}
        <select
          class="pl-input"
          aria-label="Set"
          value={trial.types.includes(type) ? type : trial.types[0]}
          onchange={(event) => (type = event.currentTarget.value)}
        >
          {#each trial.types as name (name)}<option value={name}>{name || 'No type'}</option>{/each}
        </select>
      {/if}
      <label class="pl-button">
        Open rules…
        <input class="pl-unseen" type="file" onchange={(event) => open(event.currentTarget)} />
      </label>
      <button class="pl-button" disabled={!isEdited} onclick={reset}>Reset</button>
      {#if refusal}<span class="pl-error" role="alert">{refusal}</span>{/if}
    </div>
    {#key example}
      <section class="rules">
        <h2>Rules <small>JSON, XML or CSV</small></h2>
        <Editor
          label="Rules"
          text={draft.rules}
          problems={trial.ruleProblems}
          onchange={(text) => edit('rules', text)}
        />
      </section>
      <section class="facts">
        <h2>Facts</h2>
        <Editor
          label="Facts"
          text={draft.facts}
          problems={trial.factProblems}
          onchange={(text) => edit('facts', text)}
        />
      </section>
    {/key}
    <section class="result" aria-label="Result">
      <h2>Result <small>changes first</small></h2>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="scroll" tabindex="0">
        <p class="pl-error" role="status" hidden={!trial.failure}>{trial.failure}</p>
        <dl>
          {#each trial.result ?? [] as { name, json, isChanged } (name)}
            <div class={{ changed: isChanged }}>
              <dt>{name}</dt>
              <dd data-member={name}>{json}</dd>
            </div>
          {/each}
        </dl>
      </div>
    </section>
    <section class="trace" aria-label="Trace">
      <h2>Trace</h2>
      <div class="scroll"><Trace trace={trial.trace} /></div>
    </section>
  </div>
</div>

<style>
  .workbench {
    height: 100%;
    overflow: auto;
    background: var(--pl-paper);
    color: var(--pl-ink);
    container-type: inline-size;
  }
  .panes {
    display: grid;
    box-sizing: border-box;
    grid-template: 'bar' auto 'rules' 340px 'facts' 260px 'result' auto 'trace' auto / minmax(0, 1fr);
    gap: 10px;
    padding: 10px;
  }
  @container (width > 860px) {
    .panes {
      height: 100%;
      min-height: 480px;
      grid-template:
        'bar bar bar' auto 'rules facts trace' minmax(0, 1fr) 'rules result trace' minmax(0, 1fr)
        / minmax(0, 4fr) minmax(0, 3fr) minmax(0, 3fr);
    }
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    grid-area: bar;
    align-items: center;
    gap: 8px;
  }
  select {
    width: auto;
  }
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--pl-accent);
  }
  section {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--pl-line);
    border-radius: var(--pl-radius);
    background: var(--pl-surface);
  }
  .rules {
    grid-area: rules;
  }
  .facts {
    grid-area: facts;
  }
  .result {
    grid-area: result;
  }
  .trace {
    grid-area: trace;
  }
  h2 {
    margin: 0;
    padding: 8px 12px;
    border-bottom: 1px solid var(--pl-line);
    font: 600 15px var(--pl-font);
  }
  small {
    margin-inline-start: 6px;
    color: var(--pl-muted);
    font-weight: 400;
  }
  .scroll {
    overflow: auto;
  }
  p {
    margin: 12px;
  }
  dl {
    margin: 0;
    color: var(--pl-muted);
    font: 13px/1.5 var(--pl-font-mono);
  }
  dl div {
    display: grid;
    grid-template-columns: 6.5em minmax(0, 1fr);
    gap: 8px;
    padding: 4px 12px;
    overflow-wrap: anywhere;
  }
  dd {
    margin: 0;
  }
  .changed {
    background: var(--pl-sunken);
    color: var(--pl-ink);
    font-weight: 700;
  }
</style>

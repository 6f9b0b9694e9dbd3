<!-- @component Rules, facts, result and trace, side by side. -->
<script lang="ts">
  import { decodeRules } from '@cards/rules';
  import type { ToolProps } from '@parlour/core';
  import { CodeEditor } from '@parlour/editor/code';
  import { DraftBar, Drafts } from '@parlour/editor/drafts';
  import { untrack } from 'svelte';
  import { EXAMPLES, FORMER_KEYS, STARTER } from './examples.js';
  import Trace from './Trace.svelte';
  import { tryRules } from './trial.js';

  const { shelf, path, linkTo }: ToolProps = $props();

  const PAUSE = 200;

  const drafts = untrack(() => new Drafts(shelf, { examples: EXAMPLES, formerKeys: FORMER_KEYS }));
  const { text, facts = '' } = $derived(drafts.texts);
  const ending = $derived(/^\s*</.test(text) ? 'xml' : /^\s*[[{/]/.test(text) ? 'json' : 'csv');
  let type = $state('');
  let trial = $state.raw(untrack(() => tryRules(text, facts, '')));

  $effect(() => {
    const inputs = [text, facts, type] as const;
    const timer = setTimeout(() => (trial = tryRules(...inputs)), PAUSE);
    return () => clearTimeout(timer);
  });
</script>

<div class="workbench">
  <div class="panes">
    <div class="bar">
      <DraftBar {drafts} {path} {linkTo} {ending} starter={['my-rules', STARTER]} decode={decodeRules}>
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
      </DraftBar>
    </div>
    {#key drafts.opened}
      <section class="rules">
        <h2>Rules <small>JSON, XML or CSV</small></h2>
        <CodeEditor
          label="Rules"
          {text}
          problems={trial.ruleProblems}
          onchange={(next) => drafts.write(next)}
        />
      </section>
      <section class="facts">
        <h2>Facts</h2>
        <CodeEditor
          label="Facts"
          text={facts}
          problems={trial.factProblems}
          onchange={(next) => drafts.write(next, 'facts')}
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
    grid-area: bar;
    max-width: 44rem;
    margin: -5px -8px;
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

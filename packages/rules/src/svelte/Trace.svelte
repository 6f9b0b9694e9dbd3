<!-- @component Each look at a rule, with what it changed, and the values that decided it. -->
<script lang="ts">
  import type { Step } from '@cards/rules';
  import { detailsOf } from './trial.js';

  const { trace }: { trace: readonly Step[] } = $props();

  const MOST = 300;
  const VERDICTS = { then: 'fired', else: 'did not fire', skipped: 'not reached', failed: 'failed' };
  const QUESTIONS = { then: 'Why did this fire?', failed: 'How far did it get?' } as Record<string, string>;
</script>

<ol>
  {#each trace.slice(0, MOST) as step, at (at)}
    {const { seen, changed } = $derived(detailsOf(step))}
    {const isAgain = $derived(trace.findIndex(({ rule }) => rule === step.rule) < at)}
    <li class={step.result}>
      <strong>{step.rule}</strong>
      <span>
        {step.wasApplied ? 'already applied' : VERDICTS[step.result]}{isAgain
          ? ', woken by a change'
          : ''}{step.haltedBy === step.rule ? ', and halted the run' : ''}
      </span>
      {#each changed as line, index (index)}<code>{line}</code>{/each}
      <details>
        <summary>
          {step.wasApplied ? 'What did it see?' : (QUESTIONS[step.result] ?? 'Why didn’t this fire?')}
        </summary>
        {#if step.result === 'skipped'}
          <p>“{step.haltedBy}” halted the run before its turn.</p>
        {:else}
          <code class="condition">{step.condition}</code>
          {#if step.result !== 'failed'}
            <p>was {step.result === 'then'}{seen.length > 0 ? ', since' : '.'}</p>
          {/if}
          {#each seen as line (line)}<code>{line}</code>{/each}
        {/if}
      </details>
    </li>
  {/each}
</ol>
{#if trace.length > MOST}<p class="more">And {trace.length - MOST} more steps.</p>{/if}

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 8px 12px;
    border-bottom: 1px solid var(--pl-line);
    border-inline-start: 4px solid transparent;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .then {
    border-inline-start-color: var(--pl-accent);
  }
  .failed {
    border-inline-start-color: var(--pl-danger);
  }
  span,
  p {
    margin: 2px 0;
    color: var(--pl-muted);
  }
  code {
    display: block;
    font: 13px/1.5 var(--pl-font-mono);
  }
  .condition {
    padding: 4px 6px;
    border-radius: 4px;
    background: var(--pl-sunken);
  }
  summary {
    padding: 3px 0;
    color: var(--pl-accent);
    font-size: 13px;
    cursor: pointer;
  }
  .more {
    padding: 8px 12px;
  }
</style>

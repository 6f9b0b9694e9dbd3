<!-- @component The round, the score, the "passed" light and the time. -->
<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import type { TwistView } from '@words/twist';
  import Clock from './Clock.svelte';

  interface Props {
    view: Pick<TwistView, 'round' | 'score' | 'isPassed' | 'isTimed' | 'seconds' | 'fullSeconds'>;
    /** Figures alone, with no wood and no dial. */
    isPlain?: boolean;
  }
  const { view, isPlain = false }: Props = $props();
  const say = useSay();
</script>

<div class="top">
  <dl class={isPlain ? 'pl-panel' : 'wood'}>
    <div>
      <dt>{say('Round')}</dt>
      <dd>{view.round}</dd>
    </div>
    <div>
      <dt>{say('Score')}</dt>
      <dd data-score>{view.score}</dd>
    </div>
    {#if isPlain && view.isTimed}
      <div>
        <dt>{say('Time')}</dt>
        <dd data-seconds={view.seconds}>{view.seconds}</dd>
      </div>
    {/if}
    <div>
      <dt>{say('Passed')}</dt>
      <dd>
        <span
          class={['light', { on: view.isPassed }]}
          role="img"
          aria-label={say(view.isPassed ? 'Passed' : 'Not yet passed')}
        >
          {view.isPassed ? '✓' : ''}
        </span>
      </dd>
    </div>
  </dl>
  {#if view.isTimed && !isPlain}
    <div class="clock"><Clock seconds={view.seconds} fullSeconds={view.fullSeconds} /></div>
  {/if}
</div>

<style>
  .top {
    display: flex;
    gap: 16px;
    align-items: center;
    justify-content: center;
  }
  dl {
    display: flex;
    gap: 12px;
    margin: 0;
    padding: 6px 14px 8px;
    text-align: center;
  }
  dt {
    font-size: 0.7rem;
    font-weight: 600;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  dd {
    display: grid;
    place-items: center;
    min-width: 3.4rem;
    height: 2.1rem;
    margin: 0;
    padding: 0 6px;
    font: 700 1.45rem/1 var(--pl-font-mono);
  }
  .wood {
    color: #fff;
    background: var(--pl-wood);
    border-radius: 8px;
    box-shadow:
      inset 0 1px #fff4,
      0 4px #3a230f,
      0 6px 8px #0006;
  }
  .wood dd {
    color: var(--pl-gold);
    background: #1d1208;
    border-radius: 5px;
    box-shadow: inset 0 2px 4px #000;
  }
  .light {
    width: 22px;
    height: 22px;
    color: #06300f;
    background: #57524a;
    border-radius: 50%;
    box-shadow: inset 0 2px 3px #0008;
    font: 700 15px/22px var(--pl-font);
  }
  .on {
    background: #5cf07c;
    box-shadow: 0 0 10px 1px #5cf07c;
  }
  .clock {
    width: clamp(52px, 13cqh, 96px);
  }
</style>

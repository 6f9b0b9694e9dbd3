<!-- @component A player's results, hand after hand, against what their all-ins were worth. -->
<script lang="ts">
  import type { GraphPoint } from '@cards/poker/history';
  import { chipText } from './wording.js';

  interface Props {
    points: readonly GraphPoint[];
    title: string;
  }
  const { points, title }: Props = $props();

  const last = $derived(points.at(-1) ?? { hands: 0, net: 0, allInEv: 0 });
  const values = $derived([0, ...points.flatMap(({ net, allInEv }) => [net, allInEv])]);
  const [low, high] = $derived([Math.min(...values), Math.max(...values)]);
  const yOf = (value: number): number => (high === low ? 50 : (100 * (high - value)) / (high - low));
  const line = (key: 'net' | 'allInEv'): string =>
    points.map((point) => `${(100 * point.hands) / (last.hands || 1)},${yOf(point[key])}`).join(' ');
</script>

<figure>
  <figcaption>
    <b>{title}</b>
    <span class="net">Result {chipText(last.net)}</span>
    <span class="expected">All-in EV {chipText(last.allInEv)}</span>
  </figcaption>
  <div class="scale" aria-hidden="true"><span>{chipText(high)}</span><span>{chipText(low)}</span></div>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="Results against expectation">
    <path d="M0 {yOf(0)}H100" />
    <polyline class="expected" points={line('allInEv')} />
    <polyline class="net" points={line('net')} />
  </svg>
  <small>{chipText(last.hands)} {last.hands === 1 ? 'hand' : 'hands'}</small>
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / auto minmax(0, 1fr);
    gap: 6px 8px;
    height: 100%;
    margin: 0;
    font-size: 0.85rem;
  }
  figcaption {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / 3;
    gap: 0 14px;
  }
  figcaption span::before {
    content: '';
    display: inline-block;
    width: 1.4em;
    margin: 0 0.4em 0.25em 0;
    border-top: 3px var(--line, solid) var(--colour);
  }
  .net {
    --colour: light-dark(#14683c, #5fd497);
  }
  .expected {
    --colour: light-dark(#b35c00, #ffb454);
    --line: dotted;
    stroke-dasharray: 3 4;
  }
  .scale {
    display: grid;
    align-content: space-between;
    color: var(--pl-muted);
    text-align: right;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    background: var(--pl-sunken);
  }
  svg * {
    fill: none;
    stroke: var(--colour, var(--pl-muted));
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  polyline {
    stroke-width: 2.5;
  }
  small {
    grid-column: 2;
    color: var(--pl-muted);
    text-align: right;
  }
</style>

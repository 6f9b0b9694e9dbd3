export { default as CardPicker } from './CardPicker.svelte';
export { default as Chips } from './Chips.svelte';
export { default as EquityChart } from './EquityChart.svelte';
export { default as OddsCalculator } from './OddsCalculator.svelte';
export { default as PokerTable } from './PokerTable.svelte';
export { default as RangeGrid } from './RangeGrid.svelte';
export { default as Replayer } from './Replayer.svelte';

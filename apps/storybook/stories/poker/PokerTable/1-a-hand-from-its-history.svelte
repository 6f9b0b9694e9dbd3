<!-- Slide through a hand with a side pot. -->
<script>
  import '@parlour/core/theme.css';
  import { readHistories, replay } from '@cards/poker/history';
  import { PokerTable } from '@cards/poker/svelte';

  const history = `
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [5, 10, 0]
min_bet = 10
starting_stacks = [1000, 240, 860]
actions = [
  'd dh p1 QdQc', 'd dh p2 7h7c', 'd dh p3 AsKs', 'p3 cbr 30', 'p1 cbr 90', 'p2 cbr 240', 'p3 cc', 'p1 cc',
  'd db Ts7s2h', 'p1 cbr 300', 'p3 cbr 620', 'p1 cc', 'p3 sm -', 'p1 sm -', 'p2 sm -', 'd db Kd', 'd db 4c',
]`;
  const { steps, variant } = replay(readHistories(history)[0], { steps: true });
  let step = $state(10);
</script>

<div class="pl-page pl-felt" style="height: 560px">
  <PokerTable hand={steps[step].view} {variant} names={['South', 'West', 'East']} viewer={0} />
</div>
<label>Step <input type="range" max={steps.length - 1} bind:value={step} /></label>

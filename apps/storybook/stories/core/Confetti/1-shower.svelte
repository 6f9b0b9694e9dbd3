<!-- It falls once, when it is mounted. -->
<script>
  import '@parlour/core/theme.css';
  import { Confetti } from '@parlour/core/svelte';

  let showers = $state(0);
</script>

<div class="pl-page pl-felt" style="position: relative; height: 320px">
  <button class="pl-button" style="margin: 1rem" onclick={() => showers++}>Again</button>
  {#key showers}<Confetti pieces={90} />{/key}
</div>

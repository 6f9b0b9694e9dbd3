<!-- The viewer has won. -->
<script>
  import '@parlour/core/theme.css';
  import { Ending } from '@parlour/core/svelte';
</script>

<div class="pl-page pl-felt" style="position: relative; height: 360px">
  <Ending
    outcome={{ winners: [0], summary: 'It took 212 battles.' }}
    seat={0}
    players={['You', 'North', 'East']}
  />
</div>

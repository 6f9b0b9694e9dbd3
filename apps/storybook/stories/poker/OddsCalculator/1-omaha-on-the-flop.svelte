<!-- The `path` holds the question, as the calculator’s own links have it. -->
<script>
  import '@parlour/core/theme.css';
  import { OddsCalculator } from '@cards/poker/svelte';
</script>

<div class="pl-page" style="height: 760px">
  <OddsCalculator path="1~omaha~Ts9s2d~~AsAhKsKh~QdJd8c7c" />
</div>

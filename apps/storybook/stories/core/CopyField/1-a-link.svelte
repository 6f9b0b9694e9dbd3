<!-- The button says when it has copied. -->
<script>
  import '@parlour/core/theme.css';
  import { CopyField } from '@parlour/core/svelte';
</script>

<div class="pl-page">
  <CopyField label="This deal" text="https://example.com/#/freecell?deal=617" />
</div>

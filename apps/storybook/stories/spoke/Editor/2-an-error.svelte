<!-- Errors show as they are typed. -->
<script>
  import '@parlour/core/theme.css';
  import { Editor } from '@cards/spoke/svelte';
</script>

<div class="pl-page" style="height: 120px">
  <Editor source="count=1+missing" />
</div>

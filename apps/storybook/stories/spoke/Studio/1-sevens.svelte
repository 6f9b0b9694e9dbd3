<!-- With a `shelf`, drafts outlive a reload. `ToolFrame` gives it one. -->
<script>
  import '@parlour/core/theme.css';
  import { Studio } from '@cards/spoke/svelte';
</script>

<div class="pl-page" style="height: 720px"><Studio path="sevens" /></div>

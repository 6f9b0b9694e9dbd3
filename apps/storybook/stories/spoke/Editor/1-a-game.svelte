<!-- Hover for a type, or click beside a line for a breakpoint. -->
<script>
  import '@parlour/core/theme.css';
  import { sources } from '@cards/spoke/games';
  import { Editor } from '@cards/spoke/svelte';

  let length = $state(sources.sevens.length);
</script>

<div class="pl-page" style="height: 480px">
  <Editor source={sources.sevens} onchange={(text) => (length = text.length)} />
</div>
<p>{length} characters</p>

<!-- The colours. The toolbar switches between light and dark. -->
<script>
  import '@parlour/core/theme.css';
  const names =
    'paper surface sunken ink muted line accent on-accent danger focus felt felt-edge on-felt wood wood-light gold';
</script>

<div class="pl-page" style="display: grid; grid-template-columns: repeat(auto-fill, 11rem); gap: 0.5rem">
  {#each names.split(' ') as name (name)}<div class="pl-panel" style="overflow: hidden">
      <div style="height: 3rem; background: var(--pl-{name})"></div>
      <code style="margin: 0.4rem">--pl-{name}</code>
    </div>{/each}
</div>

<!-- Drafts are kept on the `shelf`. -->
<script>
  import '@parlour/core/theme.css';
  import { Studio } from '@cards/spoke/svelte';

  const shelf = new Map();
</script>

<div class="pl-page" style="height: 720px">
  <Studio
    path="sevens"
    shelf={{
      get: (key) => shelf.get(key),
      set: (key, text) => Boolean(shelf.set(key, text)),
      remove: (key) => shelf.delete(key),
    }}
    linkTo={(path) => `#/${path}`}
    announce={() => {}}
  />
</div>

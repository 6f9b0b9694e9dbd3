<!-- An event’s `kind` is a phrase, or the English itself. -->
<script>
  import '@parlour/core/theme.css';
  import { MatchLog } from '@parlour/core/svelte';
</script>

<div class="pl-page">
  <MatchLog
    log={[
      { position: 1, event: { kind: '{seat} takes {count}.', seat: 0, count: 3 } },
      { position: 2, event: { kind: '{seat} takes {count}.', seat: 1, count: 1 } },
      { position: 3, event: { kind: 'The heap is empty.' } },
    ]}
  />
</div>

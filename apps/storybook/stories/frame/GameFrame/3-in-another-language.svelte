<!-- German and Spanish come with the frame. Leave out `locale`, and it follows the browser. A game's `translations` add words of your own. -->
<script>
  import '@parlour/core/theme.css';
  import tricks from '@cards/tricks/plugin';
  import { findGame } from '@parlour/core';
  import { GameFrame, memoryStorage } from '@parlour/frame/svelte';

  const entry = { ...findGame([tricks], 'whist'), translations: { de: { Whist: 'Whist am Abend' } } };
  const storage = memoryStorage();
</script>

<div style="height: 600px">
  <GameFrame {entry} {storage} locale="de" query="seed=tea" />
</div>

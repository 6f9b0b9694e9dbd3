<!-- @component The languages on offer, each by its own name, so that a reader of none of the others can find it. -->
<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import type { Language } from './language.svelte.js';

  const { language }: { language: Language } = $props();
  const say = useSay(framePhrases);

  function nameOf(tag: string): string {
    try {
      const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
      return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
    } catch {
      return tag;
    }
  }
</script>

<select
  class="pl-input"
  aria-label={say('preferences.language')}
  data-language
  bind:value={() => language.tag, (tag) => language.choose(tag)}
>
  {#each language.offered as tag (tag)}<option value={tag} lang={tag} translate="no">
      {nameOf(tag)}
    </option>{/each}
</select>

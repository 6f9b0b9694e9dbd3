<!-- @component Asks for the encoding of a file that is not UTF-8. -->
<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';

  const { onchoose }: { onchoose: (encoding: string) => void } = $props();
  const say = useSay();

  const ENCODINGS = {
    'windows-1252': 'Western European',
    'windows-1250': 'Central European',
    'iso-8859-2': 'Central European',
    'windows-1251': 'Cyrillic',
    'koi8-r': 'Cyrillic',
    'windows-1253': 'Greek',
    'windows-1254': 'Turkish',
    'windows-1255': 'Hebrew',
    'windows-1256': 'Arabic',
    'windows-1257': 'Baltic',
    macintosh: 'Old Mac',
    shift_jis: 'Japanese',
    gb18030: 'Simplified Chinese',
    big5: 'Traditional Chinese',
    'euc-kr': 'Korean',
    'utf-16le': 'Unicode',
  };
</script>

<select
  class="pl-input"
  aria-label={say('Encoding')}
  onchange={({ currentTarget: { value } }) => value && onchoose(value)}
>
  <option value="">{say('Choose its encoding…')}</option>
  {#each Object.entries(ENCODINGS) as [value, region] (value)}<option {value}>
      {say(region)} ({value})
    </option>{/each}
</select>

<style>
  select {
    width: auto;
    max-width: 100%;
  }
</style>

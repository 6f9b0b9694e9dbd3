<!-- @component A table's link, by an address that friends can reach, to copy or to scan. -->
<script lang="ts">
  import { CopyField } from '@parlour/core/svelte';
  import { useSay } from '@parlour/core/internal/svelte';
  import QrCode from './QrCode.svelte';

  interface Props {
    link: string;
    label: string;
    /** What is said beside the QR code. */
    caption: string;
    /** The site's addresses for other machines, if this page's own is no use to them. */
    addresses: readonly string[] | undefined;
  }
  const { link, label, caption, addresses }: Props = $props();

  const say = useSay();
  let address = $derived(addresses?.[0]);
  const text = $derived(address ? `${address}/${new URL(link).hash}` : link);
</script>

<CopyField {label} {text} />
{#if addresses?.length === 0}
  <p>
    {say('This link works only on this machine. For friends elsewhere, start the server with:')}
    <code>--host 0.0.0.0</code>
  </p>
{:else}
  <div>
    <QrCode {text} />
    <div class="beside">
      <p>{caption}</p>
      {#if addresses && addresses.length > 1}
        <label>
          {say('The network that they are on')}
          <select class="pl-input" bind:value={address}>
            {#each addresses as one (one)}<option value={one}>{new URL(one).hostname}</option>{/each}
          </select>
        </label>
      {/if}
    </div>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5rem 0.8rem;
    align-items: center;
  }
  .beside,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  p,
  label {
    margin: 0;
    color: var(--pl-muted);
    font-size: 0.9rem;
  }
  code {
    white-space: nowrap;
  }
</style>

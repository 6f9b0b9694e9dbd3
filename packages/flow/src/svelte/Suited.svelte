<!-- @component Words on paper, with the signs of hearts and diamonds in red. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#each text.split(/([♥♦])/) as piece, at (at)}{#if at % 2}<span>{piece}</span>{:else}{piece}{/if}{/each}

<style>
  span {
    color: #b81722;
  }
</style>

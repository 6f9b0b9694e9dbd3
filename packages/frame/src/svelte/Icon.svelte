<script module lang="ts">
  const PATHS = {
    back: 'M15 5l-7 7 7 7',
    forward: 'M9 5l7 7-7 7',
    new: 'M12 5v14M5 12h14',
    restart: 'M4.5 12a7.5 7.5 0 1 0 2.4-5.5L4 9M4 4v5h5',
    undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
    redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
    play: 'M8 5v14l11-7z',
    pause: 'M9 5v14M15 5v14',
    options: 'M4 7h8m4 0h4M4 17h4m4 0h8M14 4v6M10 14v6',
    rules: 'M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13',
    log: 'M5 6h14M5 12h14M5 18h9',
    scores: 'M4 5h16v14H4zM4 10h16M12 5v14',
    statistics: 'M6 20v-7M12 20V5M18 20v-11',
    hint: 'M9.5 20h5M9 16.5h6c0-2.5 3-3.5 3-7a6 6 0 0 0-12 0c0 3.5 3 4.5 3 7z',
    review: 'M15 15l5 5M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13z',
    code: 'M9 7l-5 5 5 5M15 7l5 5-5 5',
    share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" width="20" height="20" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>

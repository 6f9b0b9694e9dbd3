<!-- @component A frame over each part of a scene, by which it is chosen, moved, resized and turned. -->
<script lang="ts">
  import type { Box, Layout, PlacedArea, Point, Scene } from '@cards/layout';
  import type { Drafts } from './drafts.svelte.js';
  import { turn } from './edits.js';
  import {
    keyOf,
    kindOf,
    listParts,
    partAt,
    rectangleOf,
    replacePart,
    setFields,
    setRectangle,
    titleOf,
    type Path,
  } from './parts.js';

  interface Props {
    scene: Scene;
    drafts: Drafts;
    /** The layout as it would be if the drag ended now. */
    preview: Layout | undefined;
  }
  let { scene, drafts, preview = $bindable() }: Props = $props();

  interface Frame {
    readonly path: Path;
    readonly title: string;
    readonly box: Box;
    readonly grid: PlacedArea;
  }
  type Gesture = 'move' | 'resize' | 'rotate';

  const SNAP = 0.05;
  const shown = $derived(preview ?? drafts.draft.layout);
  const frames = $derived(
    listParts(shown).flatMap(({ path, part }): Frame[] => {
      const placed = [...scene.areas, ...scene.spaces, ...scene.texts].find(({ source }) => source === part);
      if (!placed || path.length === 0) return [];
      const grid =
        'area' in placed
          ? placed.area
          : scene.areas.find(({ source }) => source === partAt(shown, path.slice(0, -1)))!;
      if (!('text' in placed)) return [{ path, title: titleOf(path, part), box: placed, grid }];
      const size = Math.max(11, placed.size);
      const width = Math.max(24, 0.62 * size * placed.text.length + 8);
      const shift = turn(
        { x: { start: width / 2, center: 0, end: -width / 2 }[placed.source.align ?? 'center'], y: 0 },
        placed.angle,
      );
      const box = {
        x: placed.x + shift.x,
        y: placed.y + shift.y,
        angle: placed.angle,
        width,
        height: size + 10,
      };
      return [{ path, title: titleOf(path, part), box, grid }];
    }),
  );
  const chosen = $derived(frames.find(({ path }) => keyOf(path) === keyOf(drafts.chosen)));

  let layer: HTMLElement;
  let drag: { readonly frame: Frame; readonly gesture: Gesture; readonly from: Point } | undefined;

  function dragged({ clientX: x, clientY: y, altKey }: PointerEvent): Layout {
    const { frame, gesture, from } = drag!;
    const { path, box, grid } = frame;
    const { layout } = drafts.draft;
    const snap = (value: number, step = SNAP): number => (altKey ? value : Math.round(value / step) * step);
    const delta = { x: x - from.x, y: y - from.y };
    const was = rectangleOf(layout, path);

    if (gesture === 'rotate') {
      const { left, top } = layer.getBoundingClientRect();
      const bearing = (Math.atan2(x - left - box.x, box.y + top - y) * 180) / Math.PI;
      return setFields(layout, path, { rotateAngle: Math.round(snap(bearing - grid.angle, 5)) || undefined });
    }
    if (gesture === 'move') {
      const along = turn(delta, -grid.angle);
      return setRectangle(layout, path, {
        ...was,
        x: snap(was.x + along.x / grid.cellWidth),
        y: snap(was.y + along.y / grid.cellHeight),
      });
    }
    const along = turn(delta, -box.angle);
    const width = Math.max(0.2, snap(was.width + along.x / grid.cellWidth));
    const height = Math.max(0.2, snap(was.height + along.y / grid.cellHeight));
    // A part turns about its middle, so its position must shift for the far corner to stay put.
    const growth = {
      x: ((width - was.width) * grid.cellWidth) / 2,
      y: ((height - was.height) * grid.cellHeight) / 2,
    };
    const shift = turn(growth, box.angle - grid.angle);
    return setRectangle(layout, path, {
      x: was.x + (shift.x - growth.x) / grid.cellWidth,
      y: was.y + (shift.y - growth.y) / grid.cellHeight,
      width,
      height,
    });
  }

  function begin(event: PointerEvent, frame: Frame, gesture: Gesture): void {
    if (event.button !== 0) return;
    event.stopPropagation();
    drafts.chosen = frame.path;
    drag = { frame, gesture, from: { x: event.clientX, y: event.clientY } };
  }

  function onpointermove(event: PointerEvent): void {
    if (drag && (preview || Math.hypot(event.clientX - drag.from.x, event.clientY - drag.from.y) > 4))
      preview = dragged(event);
  }

  function end(keeps: boolean): void {
    if (drag && preview && keeps) drafts.change({ layout: preview });
    drag = preview = undefined;
  }

  function onkeydown(event: KeyboardEvent, { path }: Frame): void {
    const { layout } = drafts.draft;
    const [dx, dy] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[
      event.key
    ] ?? [0, 0];
    const { x, y, width, height } = rectangleOf(layout, path);
    const twist = { '[': -5, ']': 5 }[event.key];
    if (dx || dy) {
      const [across, down] = [dx! * SNAP, dy! * SNAP];
      const rectangle = event.shiftKey
        ? { x, y, width: width + across, height: height + down }
        : { x: x + across, y: y + down, width, height };
      drafts.edit([setRectangle(layout, path, rectangle), path]);
    } else if (twist) {
      drafts.edit([
        setFields(layout, path, { rotateAngle: (partAt(layout, path)!.rotateAngle ?? 0) + twist }),
        path,
      ]);
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      drafts.edit([replacePart(layout, path, () => []), path.slice(0, -1)]);
    } else return;
    event.preventDefault();
  }

  const styleOf = ({ x, y, width, height, angle }: Box): string =>
    `left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px;rotate:${angle}deg`;
</script>

<svelte:window {onpointermove} onpointerup={() => end(true)} onpointercancel={() => end(false)} />

<div class="layer" role="presentation" bind:this={layer} onpointerdown={() => (drafts.chosen = [])}>
  <div class="edge" style={styleOf(scene.areas[0]!)}></div>
  {#each frames as frame (keyOf(frame.path))}
    <button
      class={['frame', kindOf(frame.path)]}
      style={styleOf(frame.box)}
      aria-label={frame.title}
      aria-pressed={frame === chosen}
      onpointerdown={(event) => begin(event, frame, 'move')}
      onfocus={() => (drafts.chosen = frame.path)}
      onkeydown={(event) => onkeydown(event, frame)}
    ></button>
  {/each}
  {#if chosen}
    <div class="chosen" style={styleOf(chosen.box)} aria-hidden="true">
      <i role="presentation" data-handle="rotate" onpointerdown={(event) => begin(event, chosen, 'rotate')}
      ></i>
      {#if kindOf(chosen.path) !== 'textAreas'}
        <i role="presentation" data-handle="resize" onpointerdown={(event) => begin(event, chosen, 'resize')}
        ></i>
      {/if}
    </div>
  {/if}
</div>

<style>
  .layer,
  .layer * {
    position: absolute;
    box-sizing: border-box;
    touch-action: none;
  }
  .layer {
    inset: 0;
  }
  .edge {
    border: 1px dotted #fff4;
  }
  .frame {
    padding: 0;
    border: 1px solid #fff6;
    background: none;
    cursor: move;
  }
  .frame.areas {
    border: 1px dashed #9fd8ffaa;
  }
  .frame:not(.areas) {
    z-index: 1;
  }
  .frame:hover {
    background: #fff1;
  }
  .chosen {
    z-index: 2;
    outline: 2px solid var(--pl-gold);
    pointer-events: none;
  }
  i {
    width: 30px;
    height: 30px;
    border: 8px solid transparent;
    background: var(--pl-gold) padding-box;
    filter: drop-shadow(0 0 1px #000);
    pointer-events: auto;
  }
  [data-handle='rotate'] {
    top: -30px;
    left: calc(50% - 15px);
    border-radius: 50%;
    cursor: grab;
  }
  [data-handle='resize'] {
    right: -15px;
    bottom: -15px;
    cursor: nwse-resize;
  }
</style>

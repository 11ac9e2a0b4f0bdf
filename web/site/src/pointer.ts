import type { Stage } from './stage';

/** As fractions of the picture, from its top left. */
export function pointOn(canvas: HTMLCanvasElement, event: MouseEvent): [number, number] {
  const box = canvas.getBoundingClientRect();
  return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
}

/** Drag to orbit, right-drag or shift-drag to pan, scroll to zoom. The keyboard is left to the page. */
export function followPointer(stage: Stage): void {
  const { canvas } = stage;
  let drag: { pointer: number; start: [number, number]; last: [number, number] } | undefined;

  canvas.addEventListener('pointerdown', (event) => {
    if (!stage.description?.navigable) return;
    canvas.setPointerCapture(event.pointerId);
    drag = { pointer: event.pointerId, start: pointOn(canvas, event), last: pointOn(canvas, event) };
  });
  canvas.addEventListener('lostpointercapture', () => (drag = undefined));
  canvas.addEventListener('pointermove', (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const { start, last } = drag;
    const [x, y] = (drag.last = pointOn(canvas, event));
    const pan = event.shiftKey || event.buttons > 1;
    stage.change((engine) => engine.navigate(...start, x - last[0], y - last[1], pan, 1));
  });
  canvas.addEventListener('contextmenu', (event) => {
    if (stage.description?.navigable) event.preventDefault();
  });
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (!stage.description?.navigable) return;
      event.preventDefault();
      const zoom = Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 700);
      stage.change((engine) => engine.navigate(...pointOn(canvas, event), 0, 0, false, zoom));
    },
    { passive: false },
  );
}

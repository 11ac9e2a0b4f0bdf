// Remembers that a change is being drawn for the first time, so that a page which does not survive it can open without it.
import { after } from './dom';
import { Signal } from './signal';
import type { Stage } from './stage';
import { readText, writeNote } from './store';

/** A device that gives up on a slow frame may call it finished just before it is reset. */
const slowFrame = 1000;

interface Trial {
  key: string;
  undrawn: boolean;
  framesUnderWay: number;
}

const markOf = (key: string): string => `drawing ${key}`;

/** Resolves once the device has done all that it was given, or is lost. */
async function finished(gl: WebGL2RenderingContext): Promise<void> {
  const began = performance.now();
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await after(5);
  if (performance.now() - began > slowFrame) await after(slowFrame);
  if (!gl.isContextLost()) gl.deleteSync(fence);
}

export class HangGuard {
  /** The device was lost while it drew a change to the project with this key. */
  readonly onHang = new Signal<[key: string]>();
  private readonly trials = new Map<string, Trial>();

  constructor(private readonly stage: Stage) {
    stage.onFrame.listen(() => this.trials.forEach((trial) => void (trial.undrawn && this.follow(trial))));
    stage.onClose.listen(() => this.dropUndrawn());
    addEventListener('pagehide', () => this.dropUndrawn());
    stage.canvas.addEventListener('webglcontextlost', () => {
      const keys = [...this.trials.keys()];
      this.trials.clear();
      for (const key of keys) this.onHang.emit(key);
    });
  }

  /** Call it before a change goes to the engine. */
  suspect(key: string): void {
    if (!this.trials.has(key)) writeNote(markOf(key), '1');
    this.trials.set(key, Object.assign(this.trials.get(key) ?? { key, framesUnderWay: 0 }, { undrawn: true }));
  }

  hasHung(key: string): boolean {
    return !this.trials.has(key) && readText(markOf(key)) !== undefined;
  }

  acquit(key: string): void {
    this.trials.delete(key);
    writeNote(markOf(key), undefined);
  }

  private async follow(trial: Trial): Promise<void> {
    const gl = this.stage.canvas.getContext('webgl2');
    trial.undrawn = false;
    trial.framesUnderWay++;
    if (gl) await finished(gl);
    if (gl?.isContextLost()) return;
    trial.framesUnderWay--;
    this.settle(trial);
  }

  /** What never reached the device cannot have hung it. */
  private dropUndrawn(): void {
    for (const trial of this.trials.values()) this.settle(Object.assign(trial, { undrawn: false }));
  }

  private settle(trial: Trial): void {
    if (this.trials.get(trial.key) === trial && !trial.undrawn && trial.framesUnderWay === 0) this.acquit(trial.key);
  }
}

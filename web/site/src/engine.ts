// The wasm module, and the types of the JSON that web/wasm writes.
import createModule from '@built/engine.js';
import wasmAddress from '@built/engine.wasm?url';

export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Diagnostic extends Place {
  severity: 'error' | 'warning';
  code: string;
  message: string;
}

export interface Variable {
  name: string;
  type: string;
  count: number;
}

export interface Inputs {
  attributes: { name: string; type: string; location: number }[];
  constants: { name: string; type: string; meaning: string }[];
  uniforms: (Variable & { stage: string })[];
  samplers: (Variable & { stage: string; unit: number })[];
  blocks: { name: string; size: number; members: (Variable & { offset: number })[] }[];
  structs: { name: string; members: Variable[] }[];
}

export interface Finding {
  subject: string;
  colour: number[];
  text: string;
  good: boolean;
}

export interface Description {
  diagnostics: Diagnostic[];
  hasScene: boolean;
  materials: { name: string; vertex: string; fragment: string; inputs: Inputs }[];
  findings: Finding[];
  changesWithTime: boolean;
  duration: number;
  navigable: boolean;
}

export interface ControlShape {
  label: string;
  path: string;
  kind: 'slider' | 'colour' | 'switch' | 'choice' | 'button';
  min: number;
  max: number;
  step: number;
  size: number;
  choices: string[];
}

export interface Control {
  shape: ControlShape;
  numbers: number[];
  /** As displayed, 0 to 1. */
  colour: number[];
  chosen: number;
}

export interface Mark {
  at: [number, number];
  anchor: [number, number];
  text: string;
  colour: number[];
  /** -1 for a label. */
  handle: number;
}

export interface Statistics {
  draw_calls: number;
  objects: number;
  triangles: number;
  vertices: number;
  draws_saved: number;
  casters: number;
  program_switches: number;
  texture_switches: number;
  culled: number;
  passes: Record<string, number>;
  unbatched: { draws: number; reason: string }[];
}

export interface Engine {
  start(): string;
  hideExtension(name: string): string;
  open(paths: string): void;
  takeRequests(): string;
  provide(path: string, bytes: Uint8Array | string): void;
  refuse(path: string, reason: string): void;
  draw(time: number, deltaTime: number, width: number, height: number): boolean;
  revision(): number;
  describe(): string;
  statistics(): string;
  marks(): string;
  controls(): string;
  adjust(index: number, numbers: string): void;
  dragHandle(handle: number, x: number, y: number): void;
  navigate(x: number, y: number, dragX: number, dragY: number, pan: boolean, zoom: number): void;
  resetAdjustments(): void;
  settings(): string;
  restore(settings: string): void;
  setLens(lens: string): void;
  openExercise(files: string): void;
  /** These three give nothing while they wait. */
  ask(question: string): string;
  grade(): string;
  drawTarget(time: number, width: number, height: number): string;
}

/** A name that a shader can use without defining it. */
export interface Term {
  name: string;
  kind: 'attribute' | 'constant' | 'field' | 'builtin' | 'library' | 'include';
  /** A type or a signature. */
  detail: string;
  info: string;
  /** The file that a function of the library is in. */
  include: string;
}

export type WordKind = 'type' | 'keyword' | 'builtin' | 'wired' | 'plain';

export interface Module {
  Engine: new () => Engine;
  pathsWithAdded(open: string, added: string): string;
  kindOfWord(word: string): WordKind;
  vocabulary(): string;
  libraryText(name: string): string;
}

export async function loadModule(): Promise<Module> {
  // Fetched here, since streaming compilation refuses a file that a plain server gives the wrong type.
  const response = await fetch(wasmAddress);
  if (!response.ok) throw new Error(`The engine could not be loaded: the server answered ${response.status}.`);
  return createModule({ wasmBinary: await response.arrayBuffer() });
}

/** Throws, with words for the user, if the browser cannot run it. */
export function startEngine(module: Module): Engine {
  const engine = new module.Engine();
  const refusal = engine.start();
  if (refusal) throw new Error(refusal);
  return engine;
}

export function placeOf({ file, line, column }: Place): string {
  return [file, line, column].filter(Boolean).join(':');
}

export const isError = (diagnostic: Diagnostic): boolean => diagnostic.severity === 'error';

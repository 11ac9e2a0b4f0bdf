// Brings the user's files into a project.
import { make } from './dom';
import { isCode, isImage, isModel, isScene, nameOf } from './file-names';
import { type Actions, inform } from './notices';
import type { ChosenFiles } from './picking';
import { pathsToShow } from './projects';
import { withFiles } from './work';
import type { Workbench } from './workbench';

/** Where to name a file, and the line that does it. */
export function usageOf(path: string): [where: string, line: string] | undefined {
  const name = JSON.stringify(path);
  if (/\.hdr$/i.test(path)) return ['in the scene file, under [environment]', `file = ${name}`];
  if (isImage(path)) return ["in the scene file, under a [material], with your sampler's name", `uniforms.p_s0Base = ${name}`];
  if (isModel(path)) return ['in the scene file, under an [[object]]', `mesh = ${name}`];
  if (/\.(vert|frag)$/i.test(path)) return ['in the scene file, under a [material]', `${/t$/i.test(path) ? 'vertex' : 'fragment'} = ${name}`];
  return /\.glsl$/i.test(path) ? ['in a shader', `#include ${name}`] : undefined;
}

export function tellHowToUse(bench: Workbench, paths: string[], actions: Actions = {}): void {
  const first = paths.find(isModel) ?? paths.find(usageOf) ?? paths[0] ?? '';
  const usage = usageOf(first);
  const others = paths.length > 1 ? ` and ${paths.length - 1} more` : '';
  const scene = bench.draft && pathsToShow(bench.draft.project, bench.draft.work).find(isScene);
  const how = usage ? [` To use it, write this ${usage[0]}: `, make('code', {}, usage[1])] : [];
  inform('added', [`Added ${first}${others}.`, ...how], { ...(scene && { [`Open ${nameOf(scene)}`]: () => bench.openFile(scene) }), ...actions });
}

/** With `toShow`, they take the place of what is open, or combine with it. Otherwise they wait for its scene to name them. */
export async function addFiles(bench: Workbench, files: ChosenFiles, toShow: boolean): Promise<void> {
  const { draft, module, stage } = bench;
  if (!draft) return;
  const { project, work } = draft;
  if (project.editable) throw new Error('Files cannot be added to this project.');
  const paths = pathsToShow(project, work);
  const names = [...files.keys()].sort();
  const shown = (): string[] => JSON.parse(module.pathsWithAdded(JSON.stringify(paths), JSON.stringify(names))) as string[];
  // A file that the open scene has asked for completes it.
  const awaited = names.some((path) => stage?.description?.diagnostics.some(({ message }) => message.includes(nameOf(path))));
  const used = awaited || names.some((path) => bench.read.has(path));
  const reopens = !project.folder && (toShow || names.some(isScene) || !(awaited || paths.some(isScene)));

  draft.change({ ...withFiles(work, files), ...(reopens && { open: shown(), settings: {} }) });
  await bench.refresh();
  const replaced = names.filter((path) => work.edits.has(path) || work.added.has(path));
  if (replaced.length > 0) bench.offerUndo(work, `Replaced ${replaced.length > 1 ? `${replaced.length} files` : replaced.join()}.`);
  if (reopens || used) return;
  const showAlone = (): Promise<void> => bench.replaceWork({ ...draft.work, open: shown(), settings: {} }, 'The scene is closed.');
  tellHowToUse(bench, names, project.folder ? {} : { 'Show it without the scene': showAlone });
  if (names.length === 1 && names.every(isCode)) await bench.openFile(names.join());
}

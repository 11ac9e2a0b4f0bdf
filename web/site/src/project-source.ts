// A project's files: the user's edits, over the files that they added, over the site's own.
import { type Bytes, bytesOf } from './bytes';
import { isScene, nameOf } from './file-names';
import { pathsToShow, type Project } from './projects';
import { siteFolder } from './sources';
import type { Work } from './work';

/** Files that were chosen one by one have lost their folders, so a name alone will do if only one file has it. */
function namesake({ added }: Work, path: string): Blob | undefined {
  const namesakes = [...added].filter(([other]) => nameOf(other).toLowerCase() === nameOf(path).toLowerCase());
  return namesakes.length === 1 ? namesakes[0]?.[1] : undefined;
}

export async function readOriginal({ folder, task }: Project, work: Work, path: string): Promise<Bytes> {
  if (task && folder) return siteFolder(folder)(task.files.includes(path) ? `start/${path}` : path);
  const file = work.added.get(path) ?? (!folder || path.includes('/') ? namesake(work, path) : undefined);
  if (file) return bytesOf(file);
  if (!folder) throw new Error('it is not among the files that you opened; add it');
  return siteFolder(folder)(path);
}

/** A locked file has none, whatever a link or a record says. */
export const editOf = ({ editable }: Project, { edits }: Work, path: string): string | undefined => (editable?.includes(path) === false ? undefined : edits.get(path));

export async function readCurrent(project: Project, work: Work, path: string): Promise<Bytes> {
  const edit = editOf(project, work, path);
  return edit === undefined ? readOriginal(project, work, path) : new TextEncoder().encode(edit);
}

/** The project's own page, or else a lesson.md that was brought in beside the scene. */
export async function readPage(project: Project, work: Work): Promise<string> {
  const beside = pathsToShow(project, work).find(isScene)?.replace(/[^/]*$/, 'lesson.md') ?? '';
  const path = project.page ?? (work.added.has(beside) ? beside : undefined);
  return path ? new TextDecoder().decode(await readCurrent(project, work, path)) : '';
}

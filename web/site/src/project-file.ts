// NAME.sepia: a whole project in one JSON file, which the desktop also reads and writes.
import { exactText, fromBase64, toBase64 } from './bytes';
import { checkFormat, fieldsOf, parseFields, pathsOf, secondsOf, textOf, textsOf } from './fields';
import { checkFileName, isFileName, isForMarking } from './file-names';
import { readCurrent } from './project-source';
import { pathsToShow, type Project } from './projects';
import { filesInFolder } from './sources';
import { checkProjectSize, noWork, type Work } from './work';

const format = 1;

export interface ProjectFile {
  lesson?: string;
  exercise?: string;
  work: Work;
  time?: number;
}

/** `read` is what the scene has asked for so far. A lesson's other files go in too, since a control may choose one. */
export async function writeProjectFile(project: Project, work: Work, read: Iterable<string>, time: number): Promise<Blob> {
  const { lesson, exercise, folder } = project;
  const belongs = (path: string): boolean => path === project.page || !(isForMarking(path) || ['thumbnail.png', 'target.png', 'exercise.md'].includes(path));
  const ofLesson = lesson && folder ? (await filesInFolder(folder)).filter(belongs) : [];
  const paths = [...new Set([...read, ...ofLesson, ...work.added.keys(), ...work.edits.keys()])].filter(isFileName).sort();
  const entries = paths.map(async (path): Promise<[string, object]> => {
    const bytes = await readCurrent(project, work, path);
    const text = exactText(bytes);
    return [path, text === undefined ? { base64: toBase64(bytes) } : { text }];
  });
  const files = Object.fromEntries(await Promise.all(entries));
  const file = new Blob([JSON.stringify({ format, lesson, exercise, open: pathsToShow(project, work), files, settings: work.settings, time }, null, 1)]);
  checkProjectSize(paths.length, file.size);
  return file;
}

function contentsOf(path: string, entry: unknown): Blob {
  const { text, base64 } = fieldsOf(entry, `The file '${path}'`);
  try {
    return new Blob([typeof text === 'string' ? text : fromBase64(textOf(base64, '"base64"'))]);
  } catch {
    throw new Error(`The file '${path}' must have "text", or sound "base64".`);
  }
}

export function readProjectFile(text: string): ProjectFile {
  const fields = parseFields(text);
  checkFormat(fields.format, format);
  const files = Object.entries(fieldsOf(fields.files, '"files"'));
  checkProjectSize(files.length, 0);
  const added = new Map(files.map(([path, entry]) => [checkFileName(path), contentsOf(path, entry)]));
  const open = pathsOf(fields.open, '"open"');
  if (open.length === 0) throw new Error('"open" names no file.');
  return {
    lesson: fields.lesson === undefined ? undefined : textOf(fields.lesson, '"lesson"'),
    exercise: fields.exercise === undefined ? undefined : textOf(fields.exercise, '"exercise"'),
    work: { ...noWork, added, open, settings: Object.fromEntries(textsOf(fields.settings, '"settings"')) },
    time: fields.time === undefined ? undefined : secondsOf(fields.time),
  };
}

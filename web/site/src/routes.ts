// Which project each address shows. Any other address shows the gallery.
import type { Lesson } from './course';
import { enterLab } from './lab';
import { linkProject } from './link';
import { openedProject } from './opened-projects';
import { labProject, lessonProject, ownFiles, playground, type Project } from './projects';

/** Given the pattern's groups. It throws, with words for the user, if there is no such project. */
type Finder = (groups: string[], course: Lesson[]) => Project | Promise<Project>;

const findLesson: Finder = ([id = ''], course) => {
  const lesson = course.find((one) => encodeURIComponent(one.id).toLowerCase() === id.toLowerCase());
  if (!lesson) throw new Error(`There is no lesson '${id}'. These are the ones there are.`);
  return lessonProject(lesson);
};

const routes: [RegExp, Finder][] = [
  [/^#\/lesson\/([^/?]*)/, findLesson],
  [/^#\/lab(?:\/(.*))?$/, async ([list = '']) => labProject(await enterLab(list))],
  [/^#\/playground$/, () => playground],
  [/^#\/files$/, () => ownFiles],
  [/^#\/link\/([^/]*)\/?(.*)$/, ([version = '', data = ''], course) => linkProject(version, data, course)],
  [/^#\/opened\/(\w*)$/, ([id = ''], course) => openedProject(id, course)],
];

export async function projectAt(hash: string, course: Lesson[]): Promise<Project | undefined> {
  const [pattern, find] = routes.find(([one]) => one.test(hash)) ?? [];
  return find?.(pattern?.exec(hash)?.slice(1) ?? [], course);
}

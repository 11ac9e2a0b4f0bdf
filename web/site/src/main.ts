// index.html: routes between the gallery, a lesson and the user's own files.
import { type Lesson, loadCourse } from './course';
import { fillCourseNav, showPlaceInCourse } from './course-nav';
import { messageOf, part } from './dom';
import { fillGallery } from './gallery';
import { type ChosenFiles, watchForFiles } from './picking';
import type { Workbench } from './workbench';

const filesRoute = '#/files';
let loading: Promise<Workbench> | undefined;

/** The engine, the editor and the typesetter are large, and the gallery needs none of them. */
const workbench = (): Promise<Workbench> => (loading ??= import('./workbench').then((module) => module.createWorkbench()));

function tell(message: string): void {
  Object.assign(part('notice'), { textContent: message, hidden: !message });
}

async function route(course: Lesson[]): Promise<void> {
  const { hash } = location;
  const id = /^#\/lesson\/([^/?]*)/.exec(hash)?.[1];
  const lesson = course.find((one) => encodeURIComponent(one.id) === id?.toLowerCase());
  const working = lesson !== undefined || hash === filesRoute;
  tell(id === undefined || lesson ? '' : `There is no lesson '${id}'. These are the ones there are.`);
  document.title = [hash === filesRoute ? 'Your files' : lesson?.title, 'Sepia'].filter(Boolean).join(' · ');
  part('gallery').hidden = working;
  part('workbench').hidden = !working;
  showPlaceInCourse(course, lesson);

  const bench = await (working ? workbench() : loading);
  if (hash !== location.hash) return;
  if (lesson) await bench?.showLesson(lesson);
  else if (working) await bench?.showOwnFiles();
  else bench?.close();
}

async function start(): Promise<void> {
  const course = await loadCourse();
  const follow = (): Promise<void> => route(course).catch((error: unknown) => tell(messageOf(error)));
  fillGallery(course);
  fillCourseNav(course);
  addEventListener('hashchange', () => void follow());
  watchForFiles(async (files: ChosenFiles) => {
    (await workbench()).addOwnFiles(files);
    if (location.hash === filesRoute) await follow();
    else location.hash = filesRoute;
  });
  await follow();
}

start().catch((error: unknown) => tell(messageOf(error)));

// index.html: routes between the gallery, a lesson and the user's own files.
import { type Lesson, loadCourse } from './course';
import { fillCourseNav, showPlaceInCourse } from './course-nav';
import { messageOf, part } from './dom';
import { fillGallery } from './gallery';
import { type BrdfModel, chosenModels, loadModels, showModels } from './lab';
import { type ChosenFiles, watchForFiles } from './picking';
import type { Workbench } from './workbench';

const filesRoute = '#/files';
let loading: Promise<Workbench> | undefined;
let models: BrdfModel[] | undefined;

/** The engine, the editor and the typesetter are large, and the gallery needs none of them. */
const workbench = (): Promise<Workbench> => (loading ??= import('./workbench').then((module) => module.createWorkbench()));

function tell(message: string): void {
  Object.assign(part('notice'), { textContent: message, hidden: !message });
}

/** The models to show, which are the usual ones if the address is faulty. */
async function enterLab(list: string): Promise<string[]> {
  models ??= await loadModels();
  let chosen = chosenModels('', models);
  try {
    chosen = chosenModels(list, models);
  } catch (error) {
    tell(messageOf(error));
  }
  showModels(models, chosen);
  return chosen;
}

async function route(course: Lesson[]): Promise<void> {
  const { hash } = location;
  const id = /^#\/lesson\/([^/?]*)/.exec(hash)?.[1];
  const lesson = course.find((one) => encodeURIComponent(one.id) === id?.toLowerCase());
  const lab = /^#\/lab(?:\/(.*))?$/.exec(hash);
  const working = lesson !== undefined || lab !== null || hash === filesRoute;
  tell(id === undefined || lesson ? '' : `There is no lesson '${id}'. These are the ones there are.`);
  document.title = [lab ? 'BRDF lab' : hash === filesRoute ? 'Your files' : lesson?.title, 'Sepia'].filter(Boolean).join(' · ');
  part('gallery').hidden = working;
  part('workbench').hidden = !working;
  part('workbench').classList.toggle('lab', lab !== null);
  showPlaceInCourse(course, lesson);

  const brdfs = lab && (await enterLab(lab[1] ?? ''));
  const bench = await (working ? workbench() : loading);
  if (hash !== location.hash) return;
  if (lesson) await bench?.showLesson(lesson);
  else if (brdfs) await bench?.showLab(brdfs);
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

// index.html: shows the gallery, or the project that the address names.
import { type Lesson, loadCourse } from './course';
import { fillCourseNav, showPlaceInCourse } from './course-nav';
import { messageOf, part } from './dom';
import { isScene } from './file-names';
import { fillGallery, showProgress } from './gallery';
import { followAddress, goTo } from './navigation';
import { attempt, dismissAll, notify } from './notices';
import { keepOffline } from './offline';
import { openProjectFile } from './opened-projects';
import { type ChosenFiles, watchForFiles } from './picking';
import { ownFiles, type Project } from './projects';
import { projectAt } from './routes';
import { addThemeButton } from './theme';
import type { Workbench } from './workbench';

let loading: Promise<Workbench> | undefined;
let visits = 0;

/** The engine, the editor and the typesetter are large, and the gallery needs none of them. */
const workbench = (): Promise<Workbench> => (loading ??= import('./features').then((module) => module.createWorkbench()));

function layOut(project: Project | undefined, course: Lesson[]): void {
  document.title = [project?.title, 'Sepia'].filter(Boolean).join(' · ');
  part('gallery').hidden = project !== undefined;
  part('workbench').hidden = part('project-commands').hidden = !project;
  part('workbench').className = project?.kind ?? '';
  for (const element of document.querySelectorAll<HTMLElement>('[data-kind]')) element.hidden = element.dataset.kind !== project?.kind;
  for (const link of part('places').querySelectorAll('a')) link.ariaCurrent = link.hash === `#/${project?.key}` ? 'page' : null;
  showPlaceInCourse(course, course.find(({ id }) => id === project?.lesson), project?.task !== undefined);
}

async function route(course: Lesson[]): Promise<void> {
  const visit = ++visits;
  dismissAll();
  part('workbench').dataset.state = 'loading';
  const project = await projectAt(location.hash, course).catch((error: unknown) => void notify('fault', messageOf(error)));
  if (visit !== visits) return;
  layOut(project, course);
  if (!project) showProgress();
  const bench = await (project ? workbench() : loading);
  if (visit !== visits) return;
  if (project) await bench?.show(project);
  else bench?.close();
}

/** A project file opens. Other files join the project on the page, unless there is none or they are a scene's own folder. */
async function receive(files: ChosenFiles, course: Lesson[]): Promise<void> {
  const [first] = files;
  if (first && files.size === 1 && /\.sepia$/i.test(first[0])) return openProjectFile(...first, course, goTo);
  const bench = await workbench();
  const elsewhere = !bench.draft || [...files.keys()].some((path) => isScene(path) && path.includes('/'));
  if (elsewhere) await goTo(ownFiles.route);
  await (await import('./adding')).addFiles(bench, files, elsewhere);
}

async function start(): Promise<void> {
  addThemeButton();
  part('skip').onclick = () => document.querySelector<HTMLElement>('#gallery:not([hidden]) #search, #workbench:not([hidden]) .cm-content')?.focus();
  const course = await loadCourse();
  fillGallery(course);
  fillCourseNav(course);
  watchForFiles((files) => receive(files, course));
  await followAddress(() => attempt(() => route(course)));
  await keepOffline();
}

void attempt(start);

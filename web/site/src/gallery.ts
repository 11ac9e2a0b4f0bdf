import { chaptersOf, folderOf, type Lesson, routeTo } from './course';
import { byId, make, part } from './dom';

function card(lesson: Lesson, number: number): HTMLElement {
  const src = new URL('thumbnail.png', folderOf(lesson)).href;
  return make(
    'a',
    { className: 'card', href: routeTo(lesson.id) },
    make('img', { src, alt: '', width: 640, height: 360 }),
    make('h3', {}, make('span', { className: 'number' }, String(number)), lesson.title),
    make('p', {}, lesson.summary),
  );
}

export function fillGallery(course: Lesson[]): void {
  if (course[0]) byId('begin', HTMLAnchorElement).href = routeTo(course[0].id);
  for (const { title, lessons } of chaptersOf(course)) {
    const cards = lessons.map((lesson) => card(lesson, course.indexOf(lesson) + 1));
    part('chapters').append(make('section', {}, make('h2', {}, title), make('div', { className: 'cards' }, ...cards)));
  }
}

// The files that the user has added to a project, and the ways to add more.
import { tellHowToUse, usageOf } from './adding';
import { byId, make, messageOf, part } from './dom';
import { checkFileName, isCode, isLibrary } from './file-names';
import { attempt } from './notices';
import { addSideTab } from './side-panel';
import { filesInFolder } from './sources';
import { withFiles, withoutFile } from './work';
import type { Workbench } from './workbench';

function firstLinesOf(path: string): string {
  if (/\.frag$/i.test(path)) return '#version 300 es\nprecision highp float;\n\nout vec4 color;\n\nvoid main() {\n    color = vec4(1.0);\n}\n';
  if (/\.vert$/i.test(path)) return '#version 300 es\nin vec4 SE_ModelPosition;\nuniform mat4 WVPMatrix;\n\nvoid main() {\n    gl_Position = WVPMatrix * SE_ModelPosition;\n}\n';
  return '';
}

async function createFile(bench: Workbench, path: string): Promise<void> {
  const { draft } = bench;
  if (!draft) return;
  const { folder } = draft.project;
  if (!isCode(checkFileName(path)) || isLibrary(path)) throw new Error('A new file holds text: end its name with .glsl, .vert or .frag.');
  const taken = [...bench.read, ...draft.work.added.keys(), ...(folder ? await filesInFolder(folder) : [])];
  if (taken.some((other) => other.toLowerCase() === path.toLowerCase())) throw new Error(`There is already a file called ${path}.`);
  draft.change(withFiles(draft.work, new Map([[path, new Blob([firstLinesOf(path)])]])));
  await bench.refresh();
  await bench.openFile(path);
  tellHowToUse(bench, [path]);
}

function connectNewFileDialog(bench: Workbench): void {
  const dialog = byId('new-file-dialog', HTMLDialogElement);
  const name = byId('new-file-name', HTMLInputElement);
  part('new-file').onclick = () => {
    name.value = part('new-file-fault').textContent = '';
    dialog.showModal();
  };
  part('new-file-form').onsubmit = async (event) => {
    event.preventDefault();
    try {
      await createFile(bench, name.value.trim());
      dialog.close();
      bench.code.focus();
    } catch (error) {
      part('new-file-fault').textContent = messageOf(error);
    }
  };
}

function entryFor(bench: Workbench, path: string, { size }: Blob): HTMLElement {
  const remove = (): unknown => bench.draft && bench.replaceWork(withoutFile(bench.draft.work, path), `Removed ${path}.`);
  const usage = usageOf(path);
  return make(
    'li',
    {},
    isCode(path) ? make('button', { type: 'button', className: 'name', onclick: () => attempt(() => bench.openFile(path)) }, path) : make('span', { className: 'name' }, path),
    make('small', {}, `${Math.ceil(size / 1024).toLocaleString('en')} kB`),
    make('button', { type: 'button', className: 'close', ariaLabel: `Remove ${path}`, onclick: () => attempt(remove) }, '×'),
    usage ? make('code', { title: `Write this ${usage[0]}` }, usage[1]) : '',
  );
}

export function addFilesPanel(bench: Workbench): void {
  const list = make('ul');
  const tip = make('p', { className: 'tip' });
  const add = make('button', { type: 'button', onclick: () => part('pick-files').click() }, 'Add files…');
  addSideTab('Files', 'added-files').append(list, add, tip);
  connectNewFileDialog(bench);
  bench.onShow.listen(({ project, work }) => {
    list.replaceChildren(...[...work.added].map(([path, file]) => entryFor(bench, path, file)));
    add.hidden = part('new-file').hidden = project.editable !== undefined;
    tip.textContent = add.hidden ? 'Files cannot be added to this project.' : 'Or drop an image, a model or an .hdr environment anywhere on the page. It stays on your computer.';
  });
}

// The page on which a lesson, or the user's own files, are shown and edited.
import { CodePanel, type EditedFiles } from './code-panel';
import { ControlPanel } from './control-panel';
import { folderOf, type Lesson } from './course';
import { byId, messageOf, part, tab } from './dom';
import { type Control, type Description, isError, loadModule, type Mark, type Module, startEngine, type Statistics } from './engine';
import { showInputs } from './inputs-panel';
import { showFindings } from './lab';
import { shaderLanguage } from './languages';
import { showLessonText } from './lesson-text';
import { MarkLayer } from './marks';
import type { ChosenFiles } from './picking';
import { followPointer } from './pointer';
import { chosen, nameOf, served, type Source } from './sources';
import { Stage } from './stage';
import { Transport } from './transport';

interface Project {
  paths: string[];
  source: Source;
  /** The path of its lesson.md. */
  page?: string;
  edits: EditedFiles;
}

function sayOverPicture(message: string, covering: boolean): void {
  Object.assign(part('picture-message'), { textContent: message, hidden: !message, className: covering ? 'covering' : '' });
}

function showSideTab(selected: string): void {
  const names = ['Controls', 'Inputs'];
  const tabs = part('side-tabs');
  if (!tabs.hasChildNodes()) tabs.append(...names.map((name) => tab(name, false, () => showSideTab(name))));
  for (const button of tabs.children) button.ariaSelected = String(button.textContent === selected);
  for (const name of names) part(name.toLowerCase()).hidden = name !== selected;
}

export class Workbench {
  private readonly stage?: Stage;
  private readonly code: CodePanel;
  private readonly controls = new ControlPanel((index, numbers) => this.stage?.change((engine) => engine.adjust(index, JSON.stringify(numbers))));
  private readonly marks?: MarkLayer;
  private readonly lessonEdits = new Map<string, EditedFiles>();
  private readonly labEdits: EditedFiles = new Map();
  private readonly ownFiles: ChosenFiles = new Map();
  private own: Project = { paths: [], source: chosen(this.ownFiles), edits: new Map() };
  private shown?: Project;
  /** Why there can be no picture. The text is still worth reading. */
  private readonly refusal: string = '';

  constructor(private readonly module: Module) {
    this.code = new CodePanel(
      shaderLanguage((word) => module.kindOfWord(word)),
      (path, text) => this.stage?.change((engine) => engine.provide(path, text)),
    );
    showSideTab('Controls');
    part('reset').onclick = () => this.stage?.change((engine) => engine.resetAdjustments());
    part('close-files').onclick = () => {
      this.ownFiles.clear();
      this.own = { ...this.own, paths: [], page: undefined, edits: new Map() };
      void this.showOwnFiles();
    };
    try {
      this.stage = new Stage(startEngine(module), byId('canvas', HTMLCanvasElement));
    } catch (error) {
      this.refusal = messageOf(error);
      return;
    }
    this.marks = new MarkLayer(this.stage);
    this.connect(this.stage, this.marks);
  }

  async showLesson(lesson: Lesson): Promise<void> {
    const edits: EditedFiles = this.lessonEdits.get(lesson.id) ?? new Map<string, never>();
    this.lessonEdits.set(lesson.id, edits);
    await this.show({ paths: ['scene.toml'], source: served(folderOf(lesson)), page: 'lesson.md', edits });
  }

  async showLab(models: string[]): Promise<void> {
    await this.show({ paths: models.map((name) => `${name}.glsl`), source: served(new URL('brdfs/', location.href)), edits: this.labEdits });
  }

  addOwnFiles(files: ChosenFiles): void {
    for (const [path, file] of files) {
      this.ownFiles.set(path, file);
      this.own.edits.delete(path);
    }
    const { paths, edits } = this.own;
    const added = [...files.keys()].sort();
    // A file that the open scene has asked for completes it, rather than taking its place.
    const awaited = (path: string): boolean => this.shown === this.own && (this.stage?.description?.diagnostics ?? []).some(({ message }) => message.includes(nameOf(path)));
    const completes = added.some(awaited) && !added.some((path) => /\.toml$/i.test(path));
    this.own = {
      paths: completes ? paths : (JSON.parse(this.module.pathsWithAdded(JSON.stringify(paths), JSON.stringify(added))) as string[]),
      source: this.own.source,
      page: added.find((path) => nameOf(path) === 'lesson.md') ?? (completes ? this.own.page : undefined),
      edits,
    };
  }

  async showOwnFiles(): Promise<void> {
    await this.show(this.own);
  }

  close(): void {
    this.shown = undefined;
    this.stage?.close();
  }

  private async show(project: Project): Promise<void> {
    this.close();
    this.shown = project;
    const page = project.page ? new TextDecoder().decode(await project.source(project.page)) : '';
    if (this.shown !== project) return;
    part('own-files').hidden = project !== this.own;
    part('close-files').hidden = project.paths.length === 0;
    const linked = showLessonText(part('lesson'), page, (path) => this.code.select(path));
    this.code.open(project.edits, project.edits === this.labEdits ? project.paths : linked);
    part('text').scrollTop = 0;
    scrollTo(0, 0);
    this.controls.show([]);
    this.marks?.show([]);
    showInputs([]);
    showFindings([]);
    part('workbench').dataset.state = this.stage ? 'loading' : 'error';
    sayOverPicture(this.refusal || (project.paths.length > 0 ? 'Loading…' : 'Drop a shader pair, a model, an image or a scene here.'), true);
    if (!this.stage || project.paths.length === 0) return;
    this.stage.time = 0;
    this.stage.playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.stage.open(project.paths, project.source);
  }

  private connect(stage: Stage, marks: MarkLayer): void {
    const transport = new Transport(stage);
    const { engine } = stage;
    followPointer(stage);
    stage.onFile = (path, bytes) => this.code.add(path, bytes);
    stage.onFailure = (message) => sayOverPicture(message, true);
    stage.onDescription = (description) => this.describe(description);
    stage.onFrame = () => {
      this.controls.show(JSON.parse(engine.controls()) as Control[]);
      marks.show(JSON.parse(engine.marks()) as Mark[]);
      transport.show(JSON.parse(engine.statistics()) as Statistics);
    };
    stage.canvas.addEventListener('webglcontextlost', () => sayOverPicture('The graphics device was reset. The picture will return when it does.', true));
  }

  private describe({ diagnostics, findings, hasScene, materials, navigable }: Description): void {
    const firstError = diagnostics.find(isError);
    this.code.report(diagnostics);
    showInputs(materials);
    showFindings(findings);
    part('canvas').classList.toggle('navigable', navigable);
    part('workbench').dataset.state = firstError ? 'error' : 'ready';
    if (!firstError) sayOverPicture('', false);
    else if (hasScene) sayOverPicture('There is an error, listed under the code. The picture waits until it is mended.', false);
    else sayOverPicture(firstError.message, true);
  }
}

export async function createWorkbench(): Promise<Workbench> {
  return new Workbench(await loadModule());
}

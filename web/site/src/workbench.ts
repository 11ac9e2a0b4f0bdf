// The page on which a project is shown and edited. Its panels and commands are the features that features.ts lists.
import type { Bytes } from './bytes';
import { CodePanel } from './code-panel';
import { byId, messageOf, part } from './dom';
import { Draft } from './draft';
import { type Module, started } from './engine';
import { isCode, isForMarking } from './file-names';
import { HangGuard } from './hang-guard';
import { showLessonText } from './lesson-text';
import { dismiss, inform } from './notices';
import { editOf, readOriginal, readPage } from './project-source';
import { type Clock, pathsToShow, type Project } from './projects';
import { Signal } from './signal';
import { Stage } from './stage';
import { withEdit, type Work } from './work';

/** Why a project's code is shown but not run. */
export type Halt = 'no-device' | 'hung' | 'empty';

export class Workbench {
  /** Missing if the browser cannot draw. The text and the code are still worth reading. */
  readonly stage?: Stage;
  readonly refusal: string = '';
  readonly code: CodePanel;
  /** A project has been put on the page, or put there afresh. Nothing of it is drawn yet. */
  readonly onShow = new Signal<[draft: Draft, halt: Halt | undefined]>();
  draft?: Draft;
  /** The files of the shown project that have been read. */
  read = new Set<string>();

  private readonly guard?: HangGuard;
  private originals = new Map<string, Promise<Bytes>>();
  private showings = 0;
  /** Until the user changes something, the settings that were saved stand, even those that do not fit just now. */
  private touched = false;

  constructor(readonly module: Module) {
    this.code = new CodePanel(module);
    this.code.onEdit.listen((path, text) => this.draft?.change(withEdit(this.draft.work, path, text)));
    this.code.onPause.listen((path, text) => this.stage?.change((engine) => engine.provide(path, text)));
    try {
      this.stage = new Stage(started(new module.Engine()), byId('canvas', HTMLCanvasElement));
    } catch (error) {
      this.refusal = messageOf(error);
      return;
    }
    const { stage } = this;
    const guard = (this.guard = new HangGuard(stage));
    guard.onHang.listen((key) => void (key === this.draft?.project.key && this.refresh(true)));
    stage.onChange.listen(() => {
      this.touched = true;
      if (this.draft) guard.suspect(this.draft.project.key);
    });
    stage.onFrame.listen(() => this.keepSettings());
  }

  get clock(): Clock {
    return { time: this.stage?.time ?? 0, paused: !this.stage?.playing };
  }

  async show(project: Project): Promise<void> {
    const showing = this.close();
    const draft = await Draft.of(project);
    const page = await readPage(project, draft.work);
    if (showing !== this.showings) return;
    if (this.stage) {
      this.stage.time = project.clock?.time ?? 0;
      this.stage.playing = !project.clock?.paused && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    }
    this.present(draft, page, false);
    part('text').scrollTop = 0;
    scrollTo(0, 0);
  }

  /** Shows the project afresh, at the same time and with the same file in the editor. */
  async refresh(hung = false): Promise<void> {
    const { draft } = this;
    if (!draft) return;
    const showing = this.stop();
    const page = await readPage(draft.project, draft.work);
    if (showing === this.showings) this.present(draft, page, hung);
  }

  /** Runs the project although it has hung before. */
  async run(): Promise<void> {
    if (this.draft) this.guard?.acquit(this.draft.project.key);
    await this.refresh();
  }

  /** Puts other work in place of the user's, says so, and offers the way back. */
  async replaceWork(work: Work, message: string): Promise<void> {
    const { draft } = this;
    if (!draft) return;
    const before = draft.work;
    draft.change(work);
    await this.refresh();
    this.offerUndo(before, message);
  }

  offerUndo(before: Work, message: string): void {
    inform('undo', [message], { Undo: () => this.replaceWork(before, 'Your work is back as it was.') });
  }

  /** Gives a file of the project a tab, and goes to it. */
  async openFile(path: string): Promise<void> {
    if (this.draft && !this.code.has(path)) await this.readFile(this.draft, path);
    this.code.select(path);
  }

  close(): number {
    this.keepSettings();
    this.draft = undefined;
    dismiss('undo');
    return this.stop();
  }

  private keepSettings(): void {
    const { stage, draft } = this;
    if (!this.touched || !stage?.description?.hasScene) return;
    this.touched = false;
    draft?.change({ ...draft.work, settings: JSON.parse(stage.engine.settings()) as Work['settings'] });
  }

  private stop(): number {
    this.stage?.close();
    part('workbench').dataset.state = 'loading';
    return ++this.showings;
  }

  private present(draft: Draft, page: string, hung: boolean): void {
    const { project, work } = (this.draft = draft);
    const paths = pathsToShow(project, work);
    const linked = showLessonText(part('lesson'), page, (path) => this.openFile(path));
    this.read = new Set();
    this.originals = new Map();
    this.touched = false;
    // A link opens at what its author changed.
    const editable = [...linked.filter((path) => project.editable?.includes(path)), ...(project.editable ?? [])];
    this.code.open(project.key, [...project.start.edits.keys(), ...editable, ...(page ? linked : paths)], project.editable);

    let halt: Halt | undefined;
    if (!this.stage) halt = 'no-device';
    else if (paths.length === 0) halt = 'empty';
    else if (hung || this.guard?.hasHung(project.key)) halt = 'hung';
    this.onShow.emit(draft, halt);

    // An edited file has a tab even if the scene has stopped using it. With nothing running, nothing else asks for the code.
    const wanted = new Set([...work.edits.keys(), ...(project.editable ?? []), ...(halt ? [...paths, ...linked, ...work.added.keys()] : [])]);
    for (const path of [...wanted].filter(isCode)) this.readFile(draft, path).catch(() => undefined);
    if (halt) return;
    if (!draft.isUntouched || project.home) this.guard?.suspect(project.key);
    this.stage?.open(paths, (path) => this.readFile(draft, path), work.settings);
  }

  private async readFile(draft: Draft, path: string): Promise<Bytes> {
    if (draft.project.task && isForMarking(path)) return readOriginal(draft.project, draft.work, path);
    const { showings } = this;
    const reading = this.originals.get(path) ?? readOriginal(draft.project, draft.work, path);
    this.originals.set(path, reading);
    const original = await reading.catch((error: unknown) => {
      if (draft.work.edits.has(path)) return new Uint8Array();
      throw error;
    });
    const edit = editOf(draft.project, draft.work, path);
    if (showings === this.showings) {
      this.read.add(path);
      this.code.add(path, original, edit);
    }
    return edit === undefined ? original : new TextEncoder().encode(edit);
  }
}

import type { EditorState, Extension } from '@codemirror/state';
import { byId, make, part, tab } from './dom';
import { Editor } from './editor';
import { type Diagnostic, isError, placeOf } from './engine';
import { sceneLanguage } from './languages';
import { nameOf } from './sources';

export interface EditedFile {
  original: EditorState;
  state: EditorState;
}

/** A project's files by path. It outlives the panel's showing of them, so edits are there on coming back. */
export type EditedFiles = Map<string, EditedFile>;

const notCode = /\.(png|jpe?g|hdr|obj|mtl|gltf|glb|bin)>?$/i;
const isScene = (path: string): boolean => /\.toml$/i.test(path);
const isEdited = ({ original, state }: EditedFile): boolean => !state.doc.eq(original.doc);
/** Long enough not to complain of a word that is half typed. */
const pauseInTyping = 150;

/** The tabs, the editor and the list of problems. */
export class CodePanel {
  private readonly editor = new Editor(part('editor'), (state) => this.edited(state));
  private files: EditedFiles = new Map();
  private listed: string[] = [];
  private preferred: string[] = [];
  private current?: string;
  private chosenByUser = false;
  private diagnostics: Diagnostic[] = [];
  private readonly unsent = new Set<string>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly shaderLanguage: Extension,
    private readonly send: (path: string, text: string) => void,
  ) {
    part('revert').onclick = () => this.editor.replaceAll(this.currentFile()?.original.doc.toString() ?? '');
    part('download').onclick = () => this.download();
  }

  /** `preferred` files come first, in that order. */
  open(files: EditedFiles, preferred: string[]): void {
    this.files = files;
    this.preferred = preferred;
    this.listed = [];
    this.current = undefined;
    this.chosenByUser = false;
    this.unsent.clear();
    this.report([]);
  }

  /** Gives a file that the engine has read a tab. Returns the edited text, if there is any, to read instead. */
  add(path: string, bytes: Uint8Array): string | undefined {
    if (notCode.test(path)) return undefined;
    let file = this.files.get(path);
    if (!file) {
      const state = this.editor.stateFor(path, new TextDecoder().decode(bytes), isScene(path) ? sceneLanguage : this.shaderLanguage);
      this.files.set(path, (file = { original: state, state }));
    }
    const rank = (one: string): number => (this.preferred.includes(one) && !isScene(one) ? this.preferred.indexOf(one) : 1000 + Number(isScene(one)));
    this.listed = [...this.listed, path].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
    if (!this.chosenByUser && this.listed[0] !== this.current) this.show(this.listed[0]);
    this.drawTabs();
    return isEdited(file) ? file.state.doc.toString() : undefined;
  }

  select(path: string): void {
    if (!this.listed.includes(path)) return;
    this.chosenByUser = true;
    if (path !== this.current) this.show(path);
    this.drawTabs();
    part('file-tabs').scrollIntoView({ block: 'nearest' });
  }

  report(diagnostics: Diagnostic[]): void {
    this.diagnostics = diagnostics;
    part('problems').replaceChildren(...diagnostics.map((one) => this.entryFor(one)));
    this.markLines();
    this.drawTabs();
  }

  private currentFile(): EditedFile | undefined {
    return this.files.get(this.current ?? '');
  }

  private show(path: string | undefined): void {
    this.current = path;
    const file = this.currentFile();
    if (file) this.editor.show(file.state);
    this.markLines();
  }

  private markLines(): void {
    if (this.current) this.editor.mark(this.diagnostics.filter(({ file, line }) => file === this.current && line > 0));
  }

  private edited(state: EditorState): void {
    const file = this.currentFile();
    if (!file || !this.current) return;
    file.state = state;
    this.chosenByUser = true;
    this.unsent.add(this.current);
    this.drawTabs();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      for (const path of this.unsent) this.send(path, this.files.get(path)?.state.doc.toString() ?? '');
      this.unsent.clear();
    }, pauseInTyping);
  }

  private drawTabs(): void {
    const tabs = part('file-tabs');
    const hadFocus = tabs.contains(document.activeElement);
    tabs.replaceChildren();
    for (const path of this.listed) {
      const button = tabs.appendChild(tab(nameOf(path), path === this.current, () => this.select(path)));
      const file = this.files.get(path);
      button.classList.toggle('edited', file !== undefined && isEdited(file));
      button.classList.toggle('faulty', this.diagnostics.some((one) => one.file === path && isError(one)));
      if (hadFocus && path === this.current) button.focus();
    }
    const file = this.currentFile();
    part('editor').hidden = !file;
    byId('revert', HTMLButtonElement).disabled = !file || !isEdited(file);
    byId('download', HTMLButtonElement).disabled = !file;
  }

  private entryFor(diagnostic: Diagnostic): HTMLElement {
    const goThere = (): void => {
      this.select(diagnostic.file);
      if (this.current === diagnostic.file) this.editor.goTo(diagnostic.line, diagnostic.column);
    };
    const words = [make('b', {}, diagnostic.severity), make('code', {}, placeOf(diagnostic)), make('span', {}, diagnostic.message)];
    return make('li', { className: diagnostic.severity }, make('button', { type: 'button', title: diagnostic.code, onclick: goThere }, ...words));
  }

  private download(): void {
    const href = URL.createObjectURL(new Blob([this.currentFile()?.state.doc.toString() ?? '']));
    make('a', { href, download: nameOf(this.current ?? '') }).click();
    URL.revokeObjectURL(href);
  }
}

// Completion and hover in shaders, from the engine's own vocabulary.
import { autocompletion, type Completion, type CompletionContext, type CompletionResult, insertCompletionText, pickedCompletion } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip, keymap, type Tooltip } from '@codemirror/view';
import { make } from './dom';
import type { Term } from './engine';

const icons = { attribute: 'variable', constant: 'constant', field: 'property', builtin: 'function', library: 'function', include: 'namespace' };
const lightField = /\bLightArray\s*\[[^\]]*\]\s*\.\s*$/;
const mostOverloads = 6;

const textBefore = (state: EditorState, at: number): string => state.sliceDoc(state.doc.lineAt(at).from, at);
const inComment = (state: EditorState, at: number): boolean => syntaxTree(state).resolveInner(at, -1).name === 'comment';

/** The line that brings in a library file, after the shader's opening lines, unless it is there already. */
function including(state: EditorState, file: string, before: number): { from: number; insert: string }[] {
  const above = state.sliceDoc(0, state.doc.lineAt(before).from);
  const opening = [...above.matchAll(/^(#\s*(version|extension|include)|precision)\b.*\n/gm)];
  const last = opening.at(-1);
  return opening.some(([line]) => line.includes(file)) ? [] : [{ from: last ? last.index + last[0].length : 0, insert: `#include ${file}\n` }];
}

function completionFor({ name, kind, detail, info, include }: Term): Completion {
  const apply = (view: EditorView, completion: Completion, from: number, to: number): void => {
    const closed = kind === 'include' && view.state.sliceDoc(to, to + 1) === '>';
    const word = insertCompletionText(view.state, name, from, to + Number(closed));
    view.dispatch({ ...word, annotations: pickedCompletion.of(completion) }, { changes: kind === 'library' ? including(view.state, include, from) : [] });
  };
  return { label: name, type: icons[kind], detail, info: [info, kind === 'library' && `From ${include}.`].filter(Boolean).join(' ') || undefined, apply };
}

export function assistance(vocabulary: Term[], openFile: (name: string) => void): Extension {
  const ofKind = (...kinds: Term['kind'][]): Term[] => vocabulary.filter(({ kind }) => kinds.includes(kind));
  const [files, fields, words] = [ofKind('include'), ofKind('field'), ofKind('attribute', 'constant', 'builtin', 'library')];
  const known = new Set(words.map(({ name }) => name));
  const termsAfter = (before: string): Term[] => (lightField.test(before) ? fields : /\.\s*$/.test(before) ? [] : words);

  const complete = (context: CompletionContext): CompletionResult | null => {
    const { state, pos, explicit } = context;
    const file = /^\s*#\s*include\s*(<[^>]*)$/.exec(textBefore(state, pos))?.[1];
    if (file) return { from: pos - file.length, options: files.map(completionFor) };
    const from = context.matchBefore(/\w*/)?.from ?? pos;
    const terms = termsAfter(textBefore(state, from));
    if (inComment(state, pos) || /^\d/.test(state.sliceDoc(from, pos)) || terms.length === 0) return null;
    if (terms === fields) return { from, options: fields.map(completionFor), validFor: /^\w*$/ };
    if (pos - from < 2 && !explicit) return null;
    // The shader's own names are offered too, or Enter after one of them would take the nearest of the engine's.
    const code = `${state.sliceDoc(0, from)} ${state.sliceDoc(pos)}`.replace(/\/\/.*/g, '');
    const own = [...new Set(code.match(/\b[A-Za-z_]\w+/g))].filter((word) => !known.has(word));
    return { from, options: [...words.map(completionFor), ...own.map((label) => ({ label, type: 'text' }))], validFor: /^\w*$/ };
  };

  const lookUp = (state: EditorState, at: number): { from: number; to: number; terms: Term[]; file?: string } => {
    const line = state.doc.lineAt(at);
    const included = /^\s*#\s*include\s*(?:(<[^>]+>)|"([^"]+)")/.exec(line.text);
    if (included) return { from: line.from, to: line.from + included[0].length, terms: files.filter(({ name }) => name === included[1]), file: included[1] ?? included[2] };
    const { from, to } = state.wordAt(at) ?? { from: at, to: at };
    const terms = inComment(state, to) ? [] : termsAfter(textBefore(state, from)).filter(({ name }) => name === state.sliceDoc(from, to));
    return { from, to, terms, file: terms.find(({ kind }) => kind === 'library')?.include };
  };

  const explain = ({ state }: EditorView, at: number): Tooltip | null => {
    const { from, to, terms, file } = lookUp(state, at);
    if (terms.length === 0 && !file) return null;
    const signatures = terms.slice(0, mostOverloads).map(({ name, detail }) => make('code', {}, detail.includes(name) ? detail : `${detail} ${name}`.trim()));
    const open = file ? make('button', { type: 'button', title: 'F12', onclick: () => openFile(file) }, `Open ${file}`) : '';
    const info = terms.find((term) => term.info)?.info;
    return { pos: from, end: to, above: true, create: () => ({ dom: make('div', { className: 'explanation' }, ...signatures, info ? make('p', {}, info) : '', open) }) };
  };

  const openAtCursor = ({ state }: EditorView): boolean => {
    const { file } = lookUp(state, state.selection.main.head);
    if (file) openFile(file);
    return file !== undefined;
  };

  return [autocompletion({ override: [complete] }), hoverTooltip(explain), keymap.of([{ key: 'F12', run: openAtCursor }])];
}

import { make } from './dom';
import type { Description, Inputs, Variable } from './engine';
import { addSideTab } from './side-panel';
import type { Workbench } from './workbench';

type Row = [name: string, type: string, note: string];

const typeOf = ({ type, count }: Variable): string => (count > 1 ? `${type}[${count}]` : type);

function sectionsOf({ attributes, constants, uniforms, samplers, blocks, structs }: Inputs): [string, Row[]][] {
  return [
    ['Attributes, from the mesh', attributes.map(({ name, type, location }) => [name, type, `location ${location}`])],
    ['Constants, from the engine', constants.map(({ name, type, meaning }) => [name, type, meaning])],
    ['Uniforms, from you', uniforms.map((one) => [one.name, typeOf(one), `${one.stage} stage`])],
    ['Samplers', samplers.map((one) => [one.name, typeOf(one), `unit ${one.unit}, ${one.stage} stage`])],
    ...blocks.map(({ name, size, members }): [string, Row[]] => [
      `Block ${name}, ${size} bytes`,
      members.map((one) => [one.name, typeOf(one), `offset ${one.offset}`]),
    ]),
    ...structs.map(({ name, members }): [string, Row[]] => [`Struct ${name}`, members.map((one) => [one.name, typeOf(one), ''])]),
  ];
}

function list([title, rows]: [string, Row[]]): HTMLElement[] {
  const entries = rows.flatMap(([name, type, note]) => [
    make('dt', {}, make('code', { className: 'type' }, type), ' ', make('code', {}, name)),
    make('dd', {}, note),
  ]);
  return rows.length === 0 ? [] : [make('h3', {}, title), make('dl', {}, ...entries)];
}

/** What each material's shaders declare. */
function showInputs(panel: HTMLElement, materials: Description['materials']): void {
  const wasOpen = [...panel.querySelectorAll('details')].map(({ open }) => open);
  panel.replaceChildren(
    ...materials.map(({ vertex, fragment, inputs }, index) =>
      make('details', { open: wasOpen[index] ?? index === 0 }, make('summary', {}, `${vertex}, ${fragment}`), ...sectionsOf(inputs).flatMap(list)),
    ),
  );
}

export function addInputsPanel({ stage, onShow }: Workbench): void {
  const panel = addSideTab('Inputs', 'inputs');
  onShow.listen(() => showInputs(panel, []));
  stage?.onDescription.listen(({ materials }) => showInputs(panel, materials));
}

type Child = Node | string;

/** Strings become text nodes, so users' text is never read as HTML. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

export const part = (id: string): HTMLElement => byId(id, HTMLElement);

/** Leaves the node alone if it already says this, which keeps a selection in it. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function tab(label: string, selected: boolean, select: () => void): HTMLButtonElement {
  return make('button', { type: 'button', role: 'tab', ariaSelected: String(selected), onclick: select }, label);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** How both pages find and make elements. Text only ever goes in as text. */

export function find<Found extends Element>(
  selector: string,
  type: new () => Found,
  within: ParentNode = document,
): Found {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new TypeError(`The page has no ${type.name} ${selector}`);
  return found;
}

export const part = (selector: string, within?: ParentNode) => find(selector, HTMLElement, within);

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

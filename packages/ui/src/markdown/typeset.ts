import temml from "temml";

/** In ems and in points. Without it, a formula could draw a box over the whole page. */
const MAX_SIZE: [number, number] = [20, 200];

/** Fills `element` with MathML. Throws if the TeX is broken. */
export function typeset(element: HTMLElement, tex: string, isDisplay: boolean): void {
  // To TeX a bare % starts a comment, which would hide the rest of "50% of x".
  const withPercents = tex.replace(/\\[^]|%/g, (match) => (match === "%" ? "\\%" : match));
  temml.render(withPercents, element, {
    displayMode: isDisplay,
    throwOnError: true,
    maxSize: MAX_SIZE,
    wrap: "tex",
  });
}

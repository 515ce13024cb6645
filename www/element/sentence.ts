// Keeps a step's sentence within the room that it always has, so that the buttons under it stay where a finger is.

/** The sizes that its words are tried at. Past the last it grows after all. */
const SCALES = ["", "0.92em", "0.85em", "0.78em"];

export function fitSentence(root: ParentNode, isNarrow: boolean): void {
  const words = root.querySelector<HTMLElement>(".sentence > span");
  const sentence = words?.parentElement;
  if (!words || !sentence) return;
  for (const fontSize of SCALES) {
    words.style.fontSize = fontSize;
    if (!isNarrow || sentence.offsetHeight <= Number.parseFloat(getComputedStyle(sentence).minHeight) + 1) return;
  }
}

// What a figure takes from the page that it stands in, which need not be the one that ran this script.

import { type Lang, languageOf } from "../language.ts";

const DARK = "screen and (prefers-color-scheme: dark)";
const FORCED_COLOURS = "(forced-colors: active)";

/** How near to the viewport a figure counts as in view. */
const VIEW_MARGIN = "100px";

export function windowOf(element: Element): Window & typeof globalThis {
  return element.ownerDocument.defaultView ?? window;
}

export function prefersStillness(element: Element): boolean {
  return windowOf(element).matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function prefersDark(element: Element): boolean {
  return windowOf(element).matchMedia(DARK).matches;
}

/** An element, then the host of each shadow tree round it. */
function* hosts(element: Element): Generator<Element> {
  yield element;
  const root = element.getRootNode();
  // By its type, since `instanceof` fails across frames and a link has a `host` too.
  if (root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && "host" in root) yield* hosts((root as ShadowRoot).host);
}

/** The language of the nearest `lang`, or else the reader's. */
export function languageAround(element: Element): Lang {
  for (const host of hosts(element)) {
    const marked = host.closest("[lang]");
    if (marked) return languageOf(marked.getAttribute("lang"));
  }
  return languageOf();
}

export interface Watcher {
  inView(inView: boolean): void;
  resized(): void;
  languageChanged(): void;
  /** The system's colours or the screen's pixels have changed. */
  screenChanged(): void;
  printing(printing: boolean): void;
}

/** Tells `watcher` of changes round a figure and its canvas, until `signal` aborts. */
export function watchSurroundings(figure: Element, canvas: Element, watcher: Watcher, signal: AbortSignal): void {
  const view = windowOf(figure);

  const scrolling = new view.IntersectionObserver(
    (entries) => watcher.inView(entries[entries.length - 1]?.isIntersecting ?? false),
    { rootMargin: VIEW_MARGIN },
  );
  scrolling.observe(figure);

  const resizing = new view.ResizeObserver(() => watcher.resized());
  resizing.observe(canvas);
  resizing.observe(figure);

  const languages = new view.MutationObserver(() => watcher.languageChanged());
  for (const host of hosts(figure)) languages.observe(host.getRootNode(), { subtree: true, attributeFilter: ["lang"] });

  signal.addEventListener("abort", () => {
    for (const observer of [scrolling, resizing, languages]) observer.disconnect();
  });

  for (const query of [DARK, FORCED_COLOURS]) {
    view.matchMedia(query).addEventListener("change", () => watcher.screenChanged(), { signal });
  }
  // No query matches every change of the ratio, so each is watched for by leaving the present one.
  const watchPixelRatio = (): void => {
    const changed = (): void => {
      watchPixelRatio();
      watcher.screenChanged();
    };
    const present = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    present.addEventListener("change", changed, { signal, once: true });
  };
  watchPixelRatio();

  view.addEventListener("beforeprint", () => watcher.printing(true), { signal });
  view.addEventListener("afterprint", () => watcher.printing(false), { signal });
}

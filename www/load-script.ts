// Loads a file of compiler/ or lessons/. They are classic scripts, since a page on disk can load nothing else.

/** A script could not be loaded. */
export class Missing extends Error {}

/** Runs a script, which hands over what it holds by an event on its own element. */
export function loadScript<T>(path: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${document.body.dataset.dist ?? ""}${path}`;
    script.addEventListener("deliver", (event) => resolve((event as CustomEvent<T>).detail));
    // `load` comes after `deliver`, unless the script was cut short.
    for (const type of ["load", "error"]) {
      script.addEventListener(type, () => {
        script.remove();
        reject(new Missing(path));
      });
    }
    document.head.append(script);
  });
}

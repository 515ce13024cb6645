// dist/qipan.mjs

export { load } from "../library.ts";

// Imported only in a browser, because Lit needs a DOM.
if (typeof customElements !== "undefined") void import("../element/define.ts").then((code) => code.defineElements());

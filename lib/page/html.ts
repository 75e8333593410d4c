// The page's index.html, around its bundled script and styles.
import { htmlEscaped } from "../text/text.ts";

/** Of all that the page needs, these two came last to Chrome 123, Firefox 121 and Safari 17.5. */
export const BROWSER_TEST = "(color: light-dark(red, red)) and selector(:has(a))";

export interface Parts {
  readonly script: string;
  readonly styles: string;
  /** The content security policy. */
  readonly policy: string;
  /** The tab's icon, as a URL. */
  readonly icon: string;
  /** The licences of all that the page bundles. */
  readonly notices: string;
}

/** The policy allows this script and these styles alone, by `sha256` in base 64. */
export function partsOf(built: Omit<Parts, "policy">, sha256: (text: string) => string): Parts {
  // Either of these would end the script's element early, or keep it from ending.
  const script = built.script.replace(/<(?=\/script|!--)/gi, "\\x3c");
  // CSS tells an old browser so, as that browser may not be able to parse the script.
  const styles =
    `${built.styles}#too-old{margin:2em}@supports ${BROWSER_TEST}{#too-old{display:none}}`;
  const policy = `default-src 'none'; script-src 'sha256-${sha256(script)}'; ` +
    `style-src 'sha256-${sha256(styles)}'; font-src data:; img-src 'self' data:; ` +
    `worker-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'`;
  return { ...built, script, styles, policy };
}

/** A copy that is handed out has a title of its own, and opens at `hash`. */
export type Handout = Readonly<{ title: string; hash: string }>;

export function pageHtml(parts: Parts, handout?: Handout): string {
  const { title = "Threefold", hash = "" } = handout ?? {};
  const { script, styles, policy, icon } = parts;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="description" content="Three small games: a battle, a temple and a dinosaur park.">
<title>${htmlEscaped(title)}</title>
<link rel="icon" href="${icon}">
<style id="styles">${styles}</style>
<p id="too-old">This browser is too old for Threefold, which needs Chrome or Edge 123, Firefox 121,
Safari or iOS 17.5, or later. Update it, and any games that it keeps will be here.</p>
<div id="page" data-opens="${htmlEscaped(hash)}"></div>
<input id="file" type="file" hidden>
<noscript>Threefold needs JavaScript.</noscript>
<template>${htmlEscaped(parts.notices)}</template>
<script>${script}</script>
</html>
`;
}

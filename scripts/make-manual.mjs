// Sets the README and the docs as web pages, in a site.
import { copyFileSync, cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Marked } from 'marked';
import { drawManualPictures } from './make-examples.mjs';

const docs = readdirSync('docs').filter((file) => file.endsWith('.md'));
/** Each page, by its source. */
const PAGES = new Map([['README.md', 'readme.html'], ['js/README.md', 'javascript.html']]);
for (const file of docs) PAGES.set(`docs/${file}`, file.replace(/md$/, 'html'));
/** The pages that every page leads to, with their labels. */
const GUIDES = { watch: 'Watch', play: 'Play', print: 'Print', solve: 'Solve', book: 'Book', dungeon: 'Dungeon', 'my-work': 'My work' };

/**
 * Where a link leads in the manual. One to the source code leads nowhere.
 * @param {string} address
 * @param {string} source
 */
function moved(address, source) {
  if (/^(#|https?:)/.test(address)) return address;
  const [file, anchor] = address.split(/(?=#)/);
  const target = path.posix.join(path.posix.dirname(source), file);
  if (target.startsWith('docs/pictures/')) return target.slice('docs/'.length);
  return PAGES.has(target) ? PAGES.get(target) + (anchor ?? '') : undefined;
}

/** @param {string} source */
function body(source) {
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === 'link' || token.type === 'image') token.href = moved(token.href, source) ?? '';
    },
    renderer: {
      heading({ tokens, text, depth }) {
        const anchor = text.toLowerCase().replace(/[^\p{L}\p{N} -]/gu, '').replaceAll(' ', '-');
        return `<h${depth} id="${anchor}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      link({ href, tokens }) {
        return href ? false : this.parser.parseInline(tokens);
      },
    },
  });
  // What scrolls must take the keyboard.
  return marked.parse(readFileSync(source, 'utf8'), { async: false }).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}

/** @param {string} page */
function guides(page) {
  const current = (/** @type {string} */ name) => (page === `${name}.html` ? ' aria-current="page"' : '');
  return Object.entries(GUIDES).map(([name, label]) => `<a href="${name}.html"${current(name)}>${label}</a>`).join('\n');
}

/** @param {string} site */
export async function writeManual(site) {
  const manual = path.join(site, 'manual');
  // Screenshots need a browser, so they are taken as they are. The rest are drawn afresh.
  cpSync('docs/pictures', path.join(manual, 'pictures'), { recursive: true });
  await drawManualPictures(path.join(manual, 'pictures'));
  for (const file of ['manual.css', 'manual.js']) copyFileSync(`www/${file}`, path.join(manual, file));
  for (const [source, page] of PAGES) {
    const content = body(source);
    const heading = content.match(/<h1[^>]*>(.*?)<\/h1>/)?.[1];
    writeFileSync(path.join(manual, page), `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page === 'index.html' ? heading : `${heading}: Volund's manual`}</title>
<link rel="icon" href="../icons/icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="manual.css">
<script src="manual.js" defer></script>
</head>
<body>
<header>
<a id="contents" href="index.html"><img src="../icons/icon.svg" alt="" width="24" height="24">Manual</a>
<a id="back" href="../index.html">Back to Volund</a>
<nav aria-label="Guides">
${guides(page)}
</nav>
</header>
<main data-page="${path.parse(page).name}">
${content}</main>
</body>
</html>
`);
  }
}

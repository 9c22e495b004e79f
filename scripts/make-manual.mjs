// Sets the README and the docs as web pages, in the site that is named.
import { copyFileSync, cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Marked } from 'marked';

const manual = path.join(process.argv[2], 'manual');
const docs = readdirSync('docs').filter((file) => file.endsWith('.md'));
/** Each page, by its source. */
const PAGES = new Map([['README.md', 'index.html'], ['js/README.md', 'javascript.html']]);
for (const file of docs) PAGES.set(`docs/${file}`, file.replace(/md$/, 'html'));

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

cpSync('docs/pictures', path.join(manual, 'pictures'), { recursive: true });
copyFileSync('www/manual.css', path.join(manual, 'manual.css'));
for (const [source, page] of PAGES) {
  const content = body(source);
  writeFileSync(path.join(manual, page), `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'self'; img-src 'self'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${content.match(/<h1[^>]*>(.*?)<\/h1>/)?.[1]}: Volund's manual</title>
<link rel="icon" href="../icons/icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="manual.css">
</head>
<body>
<nav><a href="../index.html">Open Volund</a> <a href="../index.html#examples">Examples</a> <a href="index.html#the-manual">Contents</a></nav>
<main>
${content}</main>
</body>
</html>
`);
}

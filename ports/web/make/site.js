// Makes the site, and the page that `tinyjoypad export` fills in. Each page is one file that holds
// its style, script and WebAssembly, so no cache can mix two versions and file:// is enough.
// usage: node site.js WASM_FOLDER LIBC_LICENCE SITE_FOLDER EXPORT_TEMPLATE
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { makeFont } from './font.js';

const [wasmFolder, libcLicence, siteFolder, exportTemplate] = process.argv.slice(2);
const root = fileURLToPath(new URL('../../..', import.meta.url)), page = join(root, 'ports/web/page');

/** @param {...string} path */
const readText = (...path) => readFileSync(join(...path), 'utf8');
/** @param {string} name */
const readWasm = (name) => readFileSync(join(wasmFolder, `${name}.wasm`));

/**
 * @param {string} entry
 * @param {Record<string, import('esbuild').OnLoadResult>} made what `made:NAME` imports
 */
async function bundle(entry, made = {}) {
  const { outputFiles } = await build({
    entryPoints: [join(page, entry)],
    bundle: true,
    minify: true,
    write: false,
    format: 'esm',
    target: ['es2022'],
    loader: { '.svg': 'dataurl' },
    plugins: [{
      name: 'made',
      setup(plugin) {
        plugin.onResolve({ filter: /^made:/ }, ({ path }) => ({ path: path.slice('made:'.length), namespace: 'made' }));
        plugin.onLoad({ filter: /./, namespace: 'made' }, ({ path }) => made[path]);
      },
    }],
  });
  return outputFiles[0].text;
}

const style = await bundle('style/main.css', {
  'plain.otf': { loader: 'dataurl', contents: makeFont(readWasm('glyphs'), false) },
  'bold.otf': { loader: 'dataurl', contents: makeFont(readWasm('glyphs'), true) },
});
const worklet = `data:text/javascript;base64,${btoa(await bundle('script/speaker.worklet.js'))}`;
const icon = `data:image/svg+xml;base64,${btoa(readText(root, 'packaging/tinyjoypad.svg'))}`;

/** @param {string} name of its script and its WebAssembly @param {string} head @param {string} tail */
async function makePage(name, head, tail) {
  const script = await bundle(`script/${name}.js`, {
    wasm: { loader: 'binary', contents: readWasm(name) },
    worklet: { loader: 'text', contents: worklet },
  });
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'self' data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}' 'wasm-unsafe-eval' data:; worker-src 'self' data:`;
  return readText(page, 'index.html')
    .replace('<!-- HEAD -->', () => `<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="${icon}">\n${head}<style>${style}</style>`)
    .replace('<!-- TAIL -->', () => `${tail}<script type="module">${script}</script>`);
}

/** A server, or an export, may be reading it. @param {string} path @param {string} text */
function replaceFile(path, text) {
  writeFileSync(`${path}.new`, text);
  renameSync(`${path}.new`, path);
}

const licences = [readText(page, 'notices.txt'), `fflate\n\n${readText(root, 'node_modules/fflate/LICENSE')}`,
  readText(libcLicence), readText(root, 'LICENSE')].join(`\n${'='.repeat(80)}\n\n`);
mkdirSync(siteFolder, { recursive: true });
for (const name of ['manifest.json', 'icon.png', 'offline.js']) copyFileSync(join(page, name), join(siteFolder, name));
replaceFile(join(siteFolder, 'licences.txt'), licences);
replaceFile(join(siteFolder, 'index.html'), await makePage('site',
  `<meta name="description" content="Play TinyJoypad games and any .hex in your browser, and write them to your own board.">
<link rel="manifest" href="manifest.json">\n<link rel="apple-touch-icon" href="icon.png">\n`, ''));
replaceFile(exportTemplate, await makePage('exported', '',
  `<script type="text/plain" id="licences">\n${licences}</script>
<script type="application/json" id="cartridge">@CARTRIDGE@</script>\n`));

// Serves the site to this computer alone.
// usage: node serve.js FOLDER PORT
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html', '.js': 'text/javascript', '.json': 'application/json', '.png': 'image/png', '.txt': 'text/plain',
};
const [folder, port] = process.argv.slice(2);

/** @param {string} message */
function giveUp(message) {
  console.error(`tools/play: ${message}`);
  process.exit(2);
}

const server = createServer(async (request, response) => {
  const path = (request.url ?? '/').split('?')[0], name = path === '/' ? 'index.html' : basename(path);
  const contents = await readFile(join(folder, name)).catch(() => null);
  response.writeHead(contents ? 200 : 404, { 'Content-Type': TYPES[extname(name)] ?? 'text/plain' }).end(contents);
});

if (!/^\d+$/.test(port) || Number(port) > 65535) giveUp(`--web takes a port's number, and got '${port}'`);
server.on('error', ({ message }) => giveUp(`${message}. To use another port: tools/play --web PORT`));
server.listen(Number(port), '127.0.0.1', () => {
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${address.port}/`);
  console.error('Open that address in a browser. Ctrl+C stops the server.');
});

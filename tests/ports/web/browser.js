// Chromium, kept off the network, and a host for the site. The benchmark uses them too.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const root = fileURLToPath(new URL('../../..', import.meta.url)), build = join(root, 'build');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.json': 'application/json', '.png': 'image/png' };

const CHROMIUM = {
  executablePath: process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync),
  args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
    '--disable-component-update', '--disable-sync', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
};

export const launch = () => chromium.launch(CHROMIUM);

// Like a static host: a folder of its own, and headers that let a browser cache for an hour.
export async function host() {
  const site = { edit: (_name, contents) => contents };
  const server = createServer(({ url }, response) => {
    const name = /^\/some\/folder\/([\w.]*)$/.exec(url)?.[1].replace(/^$/, 'index.html');
    if (!name || !existsSync(join(build, 'web', name))) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'text/plain', 'Cache-Control': 'max-age=3600' });
    response.end(site.edit(name, readFileSync(join(build, 'web', name))));
  });
  await new Promise((resolve) => { server.listen(0, '127.0.0.1', resolve); });
  site.url = `http://127.0.0.1:${server.address().port}/some/folder/`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}

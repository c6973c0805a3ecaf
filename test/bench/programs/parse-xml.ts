// Prints how many objects the maps in a folder have. It only parses them, and decodes no tiles.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { SaxesParser } from 'saxes';

const folder = process.argv[2];
let objects = 0;
for (const name of readdirSync(folder).filter((it) => it.endsWith('.tmx'))) {
  const parser = new SaxesParser({ position: false, xmlns: false });
  parser.on('opentag', (tag) => (objects += Number(tag.name === 'object')));
  parser.write(readFileSync(path.join(folder, name), 'utf8')).close();
}
console.log(objects);

// Prints how many characters the files of a folder have.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const folder = process.argv[2];
let characters = 0;
for (const name of readdirSync(folder)) {
  characters += readFileSync(path.join(folder, name), 'utf8').length;
}
console.log(characters);

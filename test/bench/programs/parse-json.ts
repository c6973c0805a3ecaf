// Prints how many annotations a COCO file has, the plainest way.
import { readFileSync } from 'node:fs';

console.log(JSON.parse(readFileSync(process.argv[2], 'utf8')).annotations.length);

// The script that one would write in place of `rects pairs --count`. It takes a peer and a JSON file.
import { readFileSync } from 'node:fs';
import { PEER_JOINS } from '../peer-joins';

const [peer, file] = process.argv.slice(2);
const { convert, join } = PEER_JOINS[peer]();
let count = 0;
join(convert(JSON.parse(readFileSync(file, 'utf8'))), () => void count++);
console.log(count);

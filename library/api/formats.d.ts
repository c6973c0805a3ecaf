// Made by `npm run api`. Whatever is here is kept for good.

import type {} from './index.js';

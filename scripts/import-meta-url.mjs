// Stands for `import.meta.url` in the CommonJS bundles, for libraries that are ES modules.
import { pathToFileURL } from 'node:url';

export const importMetaUrl = /* @__PURE__ */ pathToFileURL(__filename).href;

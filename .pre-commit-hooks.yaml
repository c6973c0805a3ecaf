# Hooks for the pre-commit framework. docs/reference/command.md says how to use them.
- id: rects-check
  name: rects check
  description: Checks .rects files, and the maps, atlases and labels that a rules.rects names.
  language: node
  entry: rects check
  # A change to a rule or a tileset matters to other files, so the whole folder is checked.
  pass_filenames: false
  args: [.]
  files: (?i)\.(rects|tm[xj]|ts[xj]|t[xj]|ldtkl?|atlas|json|xml|[ct]sv|txt|xsb|sok)$

- id: rects-fmt
  name: rects fmt
  description: Formats .rects files.
  language: node
  entry: rects fmt
  files: (?i)\.rects$

- id: aida-kb-check
  name: aida kb check
  description: Check the links and frontmatter of Markdown notes.
  entry: aida kb check
  language: python
  # Deleting one file breaks links in others, so the whole base is checked every time.
  pass_filenames: false
  always_run: true

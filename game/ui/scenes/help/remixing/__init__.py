"""The remixing guide: pages of the docs, set as a book."""

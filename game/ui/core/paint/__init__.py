"""From draw commands to pixels: the renderer, its caches and its basic shapes."""

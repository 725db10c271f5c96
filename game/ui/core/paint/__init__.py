"""From draw commands to pixels: the renderer and its basic shapes."""

"""Band and bar charts."""

"""The browser test cell: one page that runs the compiled core, served live or exported."""

"""Messages as plain data: components, markdown, options and translations."""

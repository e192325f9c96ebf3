"""Views in, image bytes out."""

"""The EGA renderer and the native tables."""

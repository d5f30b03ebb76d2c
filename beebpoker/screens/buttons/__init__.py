"""Playing without a keyboard: a strip of large buttons that offers what is legal now."""

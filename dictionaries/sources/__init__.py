"""Where the words of each built-in language come from. Each language's module has `words()`."""

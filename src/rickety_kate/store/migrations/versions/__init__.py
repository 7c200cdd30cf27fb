"""Each revision, in a file that starts with its number. A package, so that the import linter sees them."""

"""The application inside a browser's worker, with its ports on IndexedDB."""

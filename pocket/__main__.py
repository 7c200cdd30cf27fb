import argparse
import gzip
import sys
from pathlib import Path

from pocket.site import build
from pocket.tools import BuildError

parser = argparse.ArgumentParser(
    "./run site", description="Build the game as a static site, to play offline."
)
parser.add_argument("folder", type=Path, help="an empty folder, or one that was built before")
folder = parser.parse_args().folder
try:
    files = build(folder)
except BuildError as error:
    sys.exit(str(error))
except OSError as error:
    sys.exit(f"Cannot use {error.filename or folder}: {(error.strerror or 'unknown cause').lower()}.")
except KeyboardInterrupt:
    sys.exit(130)
size = sum(len(gzip.compress(data, 6)) for data in files.values())
print(f"The site is in {folder} ({size / 1e6:.1f} MB, gzipped). Copy it to any static host with HTTPS.")

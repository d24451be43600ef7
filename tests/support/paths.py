"""Places in the checkout."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
# A database from each format that a release has written.
STORED = ROOT / "tests" / "storage" / "stored"
SCENES = STORED.with_name("scenes")

"""Work on every core."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

from tqdm import tqdm

Result = TypeVar("Result")


def spread_out(
    work: Callable[..., Result], parts: Sequence[tuple[Any, ...]], what: str
) -> list[Result]:
    """The results in order, for each part's arguments."""
    with ProcessPoolExecutor() as pool:
        results = pool.map(work, *zip(*parts, strict=True))
        return list(tqdm(results, what, len(parts), disable=None))

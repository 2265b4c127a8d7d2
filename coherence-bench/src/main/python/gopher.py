"""Prints, as JSON, which texts datatrove's Gopher filters keep and how long they take.

Usage: gopher.py FILE, a JSON list of texts.
"""

import json
import sys
import time
from pathlib import Path

from datatrove.data import Document
from datatrove.pipeline.filters import GopherQualityFilter, GopherRepetitionFilter


def main(file: str) -> None:
    filters = [GopherQualityFilter(), GopherRepetitionFilter()]

    def keeps(text: str) -> bool:
        return all(each.filter(Document(text=text, id="")) is True for each in filters)

    texts = json.loads(Path(file).read_bytes())
    keeps("The first text loads the tokenizer.")
    start = time.perf_counter()
    passes = [keeps(text) for text in texts]
    print(json.dumps({"passes": passes, "seconds": time.perf_counter() - start}))


if __name__ == "__main__":
    main(sys.argv[1])

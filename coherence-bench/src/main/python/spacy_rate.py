"""Prints how many texts a second spaCy's small English pipeline parses, on one thread.

Usage: spacy_rate.py FILE, a JSON list of texts. One pass warms up, and the second counts.
"""

import json
import sys
import time
from pathlib import Path

import spacy


def main(file: str) -> None:
    texts = json.loads(Path(file).read_bytes())
    pipeline = spacy.load("en_core_web_sm", exclude=["ner"])
    list(pipeline.pipe(texts))
    start = time.perf_counter()
    list(pipeline.pipe(texts))
    print(len(texts) / (time.perf_counter() - start))


if __name__ == "__main__":
    main(sys.argv[1])

"""Answers questions about a language model with `tokenizers` and `transformers`.

Usage: reference.py FOLDER THREADS. Each line of input is JSON and gets one line back:
a string gets its tokens, and a list of tokens gets the log-probability of all but the first.
"""

import json
import sys

import torch
from tokenizers import Tokenizer
from transformers import AutoModelForCausalLM


def main(folder: str, threads: int) -> None:
    torch.set_num_threads(threads)
    tokenizer = Tokenizer.from_file(f"{folder}/tokenizer.json")
    tokenizer.encode_special_tokens = True
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    for line in sys.stdin.buffer:
        question = json.loads(line)
        if isinstance(question, str):
            answer = tokenizer.encode(question, add_special_tokens=False).ids
        else:
            tokens = torch.tensor(question)
            with torch.inference_mode():
                logits = model(tokens[None, :-1], use_cache=False).logits[0]
                answer = logits.log_softmax(-1).gather(1, tokens[1:, None])[:, 0].tolist()
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))

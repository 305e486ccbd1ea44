"""What `transformers` makes of pairs of sentences. It runs by itself, in any Python that has torch.

Arguments: a repository and a revision. Reads the pairs as JSON, and prints their logits as JSON.
"""

import json
import sys
from importlib import import_module


def main() -> None:
    torch, transformers = import_module("torch"), import_module("transformers")
    repository, revision = sys.argv[1:]
    tokenizer = transformers.AutoTokenizer.from_pretrained(repository, revision=revision)
    model = (
        transformers.AutoModelForSequenceClassification.from_pretrained(repository, revision=revision).float().eval()
    )
    with torch.no_grad():
        inputs = [
            tokenizer(*pair, truncation=True, max_length=128, return_tensors="pt") for pair in json.load(sys.stdin)
        ]
        print(json.dumps([model(**one).logits[0].tolist() for one in inputs]))


if __name__ == "__main__":
    main()

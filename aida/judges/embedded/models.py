"""Where a model's files are: in a folder that the user names, in the Hugging Face cache, or one download away."""

import os
from dataclasses import dataclass
from pathlib import Path

from aida.primitives.core.errors import AidaError
from aida.primitives.core.progress import Progress
from aida.primitives.core.text import shorten

FOLDER_VARIABLE = "AIDA_MODEL_DIR"


@dataclass(frozen=True)
class Model:
    repository: str
    revision: str
    """Pinned, as thresholds hold only for the weights that they were measured on."""
    files: tuple[str, ...]
    megabytes: int

    @property
    def name(self) -> str:
        return self.repository.rpartition("/")[2]


MINILM = Model(
    repository="Xenova/all-MiniLM-L6-v2",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    files=("onnx/model_quantized.onnx", "tokenizer.json"),
    megabytes=24,
)
NLI_SMALL = Model(
    repository="cross-encoder/nli-deberta-v3-xsmall",
    revision="a150876415327c80daeff35ca6f68f5ed8cf5c24",
    files=("model.safetensors", "tokenizer.json"),
    megabytes=292,
)
NLI_LARGE = Model(
    repository="MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    revision="b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
    files=("model.safetensors", "tokenizer.json"),
    megabytes=879,
)
MINILM_MULTILINGUAL = Model(
    repository="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    files=("model.safetensors", "tokenizer.json"),
    megabytes=480,
)
MODELS = (MINILM, MINILM_MULTILINGUAL, NLI_SMALL, NLI_LARGE)


def model_status() -> list[tuple[str, Path | None]]:
    """Each model's name, and its folder if it is on this machine."""
    return [(model.name, _present_folder(model)) for model in MODELS]


def is_present(model: Model) -> bool:
    return _present_folder(model) is not None


def model_files(model: Model, progress: Progress) -> list[Path]:
    """The paths of `model.files`, in order."""
    folder = _present_folder(model)
    if folder is None:
        if chosen := os.environ.get(FOLDER_VARIABLE):
            raise AidaError(f"{FOLDER_VARIABLE} is {chosen}, which lacks the model {model.name}. {_remedy(model)}")
        folder = _download(model, progress)
    return [_place(folder, file) for file in model.files]


def converted_folder() -> Path:
    """Beside the downloads, and not in aida's cache, as a converted model is as costly to get again."""
    return _hub_cache().parent / "aida-onnx"


def damaged(model: Model, path: Path, error: Exception) -> AidaError:
    return AidaError(
        f"The model file {path} cannot be loaded ({shorten(str(error), 160)}). "
        f"Delete {path.resolve()} and run the command again. {_remedy(model)}"
    )


def _present_folder(model: Model) -> Path | None:
    if chosen := os.environ.get(FOLDER_VARIABLE):
        top = Path(chosen).expanduser()
        folders = [top / model.name, top / model.repository, top]
    else:
        folders = [_hub_cache() / f"models--{model.repository.replace('/', '--')}" / "snapshots" / model.revision]
    return next((folder for folder in folders if all(_place(folder, file).is_file() for file in model.files)), None)


def _place(folder: Path, file: str) -> Path:
    """A browser saves a file without the subfolder that it has on the hub."""
    return folder / file if (folder / file).is_file() else folder / Path(file).name


def _hub_cache() -> Path:
    """As huggingface_hub finds it, without the cost of importing that."""
    if cache := os.environ.get("HF_HUB_CACHE") or os.environ.get("HUGGINGFACE_HUB_CACHE"):
        return Path(cache).expanduser()
    home = os.environ.get("HF_HOME") or Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache") / "huggingface"
    return Path(home).expanduser() / "hub"


def _download(model: Model, progress: Progress) -> Path:
    from huggingface_hub import hf_hub_download

    progress.notice(f"Downloading the model {model.name} ({model.megabytes} MB) from huggingface.co, once.")
    try:
        for file in model.files:
            path = Path(hf_hub_download(model.repository, file, revision=model.revision, cache_dir=_hub_cache()))
    except Exception as error:  # the hub's client raises its own errors, its HTTP library's and the disk's
        cause = shorten(str(error), 160) or type(error).__name__
        raise AidaError(f"The model {model.name} could not be downloaded ({cause}). {_remedy(model)}") from error
    return path.parents[file.count("/")]


def _remedy(model: Model) -> str:
    addresses = [f"https://huggingface.co/{model.repository}/resolve/{model.revision}/{file}" for file in model.files]
    lead = f"To supply it by hand, save these files in DIR/{model.name}/ and set {FOLDER_VARIABLE} to DIR:"
    return "\n  ".join([lead, *addresses])

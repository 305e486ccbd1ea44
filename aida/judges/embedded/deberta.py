"""A DeBERTa-v3 classifier's safetensors weights as an ONNX graph, without torch.

The graph takes the token ids of one text, so it needs no padding and no mask, and gives one logit per label.
"""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from aida.judges.embedded.safetensors import Tensors

_HEAD_WIDTH = 64
_EPSILON = 1e-7
_LARGEST_WEIGHT = 63  # seven bits, as eight overflow the 16-bit sums of AVX2
_PAGE = 4096
_RUNTIME = "com.microsoft"
_LONGEST_EXACT = 128
"""Up to this distance a position has a row of its own; beyond it DeBERTa shares rows, which this graph does not do."""


def write_onnx(weights: Path, target: Path, *, quantized: bool = True) -> None:
    """Writes `target`, and its weights in a file beside it. The graph takes at most 128 tokens."""
    with target.with_suffix(".data").open("wb") as data:
        graph = _Graph(data, target.with_suffix(".data").name)
        logits = _Deberta(graph, Tensors(weights), quantized).logits("ids")
    described = helper.make_graph(
        graph.nodes,
        "deberta",
        [helper.make_tensor_value_info("ids", TensorProto.INT64, ["tokens"])],
        [helper.make_tensor_value_info(logits, TensorProto.FLOAT, [1, "labels"])],
        graph.constants,
    )
    operators = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)]
    target.write_bytes(helper.make_model(described, opset_imports=operators, ir_version=9).SerializeToString())


class _Graph:
    def __init__(self, data: BinaryIO, data_name: str) -> None:
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []
        self._data, self._data_name = data, data_name

    def add(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """An input is the name of a value, or a constant. Returns the name of the result."""
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        result = f"v{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def _constant(self, value: Any) -> str:
        name = f"c{len(self.constants)}"
        array = value if isinstance(value, np.ndarray) else np.array(value, np.int64)
        if array.nbytes < _PAGE:
            self.constants.append(numpy_helper.from_array(array, name))
            return name
        # On a page boundary, so that the runtime can map it, and reads only the word vectors that it meets.
        self._data.write(bytes(-self._data.tell() % _PAGE))
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, data_type=kind, dims=array.shape, data_location=TensorProto.EXTERNAL)
        for key, place in (("location", self._data_name), ("offset", self._data.tell()), ("length", array.nbytes)):
            tensor.external_data.add(key=key, value=str(place))
        self._data.write(np.ascontiguousarray(array).data)
        self.constants.append(tensor)
        return name


class _Deberta:
    def __init__(self, graph: _Graph, tensors: Tensors, quantized: bool) -> None:
        self._add, self._tensors, self._quantized = graph.add, tensors, quantized
        table = tensors["deberta.encoder.rel_embeddings.weight"]
        table = table[len(table) // 2 - _LONGEST_EXACT + 1 : len(table) // 2 + _LONGEST_EXACT]
        table = (table - table.mean(-1, keepdims=True)) / np.sqrt(table.var(-1, keepdims=True) + _EPSILON)
        self._positions = (
            table * tensors["deberta.encoder.LayerNorm.weight"] + tensors["deberta.encoder.LayerNorm.bias"]
        )
        self._heads = table.shape[1] // _HEAD_WIDTH

    def logits(self, ids: str) -> str:
        add = self._add
        words = add("Gather", self._tensors.stored("deberta.embeddings.word_embeddings.weight"), ids)
        state = self._norm(add("Cast", words, to=TensorProto.FLOAT), "deberta.embeddings")
        window, distances = self._distances(ids)
        layers = [
            name for n in range(48) if f"{(name := f'deberta.encoder.layer.{n}')}.output.dense.bias" in self._tensors
        ]
        for layer in layers:
            attended = self._attention(state, f"{layer}.attention.self", window, distances)
            if layer == layers[-1]:  # only the first token reaches the classifier
                state, attended = add("Gather", state, [0]), add("Gather", attended, [0])
            state = self._residual(state, attended, f"{layer}.attention.output")
            widened = add("Gelu", self._linear(state, f"{layer}.intermediate.dense", self._quantized))
            state = self._residual(state, widened, f"{layer}.output")
        return self._linear(add("Gelu", self._linear(state, "pooler.dense", False)), "classifier", False)

    def _distances(self, ids: str) -> tuple[tuple[str, str], tuple[str, str]]:
        """The rows of the position table that this length needs, and which of them each pair of tokens takes."""
        add = self._add
        length = add("Shape", ids)
        window = add("Sub", [_LONGEST_EXACT], length), add("Add", [_LONGEST_EXACT - 1], length)
        places = add("Range", 0, add("Squeeze", length), 1)
        rows = add("Add", add("Sub", add("Unsqueeze", places, [1]), places), add("Sub", length, [1]))
        shape = [self._heads, 1, 1]
        return window, (add("Expand", rows, shape), add("Expand", add("Transpose", rows), shape))

    def _attention(self, state: str, name: str, window: tuple[str, str], distances: tuple[str, str]) -> str:
        add = self._add

        def by_head(part: str) -> str:
            projected = self._linear(state, f"{name}.{part}_proj", self._quantized)
            return add("Transpose", add("Reshape", projected, [-1, self._heads, _HEAD_WIDTH]), perm=[1, 0, 2])

        def against_positions(content: str, part: str, rows: str) -> str:
            table = self._positions @ self._tensors[f"{name}.{part}_proj.weight"].T
            table = (table + self._tensors[f"{name}.{part}_proj.bias"]).astype(np.float32)
            needed = add("Slice", table.T.reshape(self._heads, _HEAD_WIDTH, -1), *window, [2])
            return add("GatherElements", add("MatMul", content, needed), rows, axis=2)

        query, key, value = by_head("query"), by_head("key"), by_head("value")
        scores = add(
            "Sum",
            add("MatMul", query, add("Transpose", key, perm=[0, 2, 1])),
            against_positions(query, "key", distances[0]),
            add("Transpose", against_positions(key, "query", distances[1]), perm=[0, 2, 1]),
        )
        shares = add("Softmax", add("Mul", scores, np.array((3 * _HEAD_WIDTH) ** -0.5, np.float32)), axis=-1)
        mixed = add("Transpose", add("MatMul", shares, value), perm=[1, 0, 2])
        return add("Reshape", mixed, [-1, self._heads * _HEAD_WIDTH])

    def _residual(self, state: str, update: str, name: str) -> str:
        return self._norm(self._add("Add", state, self._linear(update, f"{name}.dense", self._quantized)), name)

    def _norm(self, state: str, name: str) -> str:
        scale, shift = self._tensors[f"{name}.LayerNorm.weight"], self._tensors[f"{name}.LayerNorm.bias"]
        return self._add("LayerNormalization", state, scale, shift, epsilon=_EPSILON)

    def _linear(self, state: str, name: str, quantized: bool) -> str:
        weight = self._tensors[f"{name}.weight"]
        product = self._integer_product(state, weight) if quantized else self._add("MatMul", state, weight.T)
        return self._add("Add", product, self._tensors[f"{name}.bias"])

    def _integer_product(self, state: str, weight: NDArray[np.float32]) -> str:
        """Each token has a scale of its own: with one for all, DeBERTa's few huge activations drown the rest."""
        add = self._add
        scales = (np.maximum(np.abs(weight).max(axis=1), 1e-12) / _LARGEST_WEIGHT).astype(np.float32)
        integers = np.rint(weight / scales[:, None]).astype(np.int8).T
        step, zero = np.array(1 / 127, np.float32), np.array(128, np.uint8)
        peaks = add("Add", add("ReduceMax", add("Abs", state), [1]), np.array(1e-9, np.float32))
        rounded = add("QuantizeLinear", add("Div", state, peaks), step, zero)
        return add("Mul", add("MatMulIntegerToFloat", rounded, integers, step, scales, zero, domain=_RUNTIME), peaks)

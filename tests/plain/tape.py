"""Tensors, and a tape of dual numbers that gives their reverse, forward and second derivatives."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np


class Tensor(np.ndarray):
    """An array of which even a single element is a view."""

    def __getitem__(self, key):
        part = super().__getitem__(key)
        return super().__getitem__((*np.index_exp[key], ...)) if isinstance(part, np.generic) else part


class Flipped(Tensor):
    """A tensor that is read and written as the conjugate or the negative of what is `stored`.

    It keeps its own values too, so that a kernel need not know. Assigning to it writes through.
    """

    stored = flip = None  # as they stay in whatever is computed from one

    @classmethod
    def of(cls, stored, flip):
        flipped = np.asarray(flip(np.asarray(stored))).view(cls)
        flipped.stored, flipped.flip = stored, flip
        return flipped

    def __setitem__(self, key, values):
        super().__setitem__(key, values)
        if self.flip:
            self.stored[...] = self.flip(np.asarray(self))


class Edge(NamedTuple):
    """How a result depends on one operand."""

    operand: object
    pull: Callable  # the result's gradient to the operand's
    push: Callable  # the operand's tangent to its share of the result's
    bend: Callable | None = None  # how `pull` changes along the tangents, where it is not constant


@dataclass(eq=False)
class Traced:
    value: np.ndarray
    tangent: np.ndarray | None = None
    edges: tuple[Edge, ...] = ()

    def __getattr__(self, name):
        if name in ("shape", "ndim", "size", "dtype"):
            return getattr(self.value, name)
        raise AttributeError(name)


def raw(tensor):
    return np.asarray(tensor.value if isinstance(tensor, Traced) else tensor)


def tangent_of(tensor):
    tangent = getattr(tensor, "tangent", None)
    return np.zeros(tensor.shape, tensor.dtype) if tangent is None else raw(tangent)


def traced(*tensors):
    return any(isinstance(tensor, Traced) for tensor in tensors)


def record(value, *edges):
    edges = tuple(edge for edge in edges if isinstance(edge.operand, Traced))
    if not edges:
        return value
    shares = [edge.push(edge.operand.tangent) for edge in edges if edge.operand.tangent is not None]
    return Traced(value, sum(shares[1:], shares[0]) if shares else None, edges)


def _flow(node, gradient, curvature, reached):
    """Carry a gradient to the leaves, and with it its own derivative along the tangents if one is given."""
    if not isinstance(node, Traced):
        return
    if not node.edges:
        arrived = gradient if curvature is None else curvature
        reached[node] = reached[node] + arrived if node in reached else arrived
    for operand, pull, _, bend in node.edges:
        onward = None if curvature is None else pull(curvature)
        if bend and onward is not None:  # no curvature so far must stay none, even at an infinite slope
            onward = onward + bend(gradient) if raw(curvature).any() else bend(gradient)
        _flow(operand, pull(gradient), onward, reached)


def reverse(function, primals, cotangent):
    leaves, reached = [Traced(primal) for primal in primals], {}
    result = function(*leaves)
    _flow(result, cotangent, None, reached)
    return (raw(result), *map(reached.get, leaves))


def forward(function, primals, tangents):
    result = function(*map(Traced, primals, tangents))
    return raw(result), getattr(result, "tangent", None)


def second(function, primals, cotangent, tangents):
    """Forward over reverse, which is the same as reverse over reverse since a Hessian is symmetric."""
    leaves, reached = list(map(Traced, primals, tangents)), {}
    result = function(*leaves)
    _flow(result, cotangent, np.zeros_like(cotangent), reached)
    return (raw(result), *map(reached.get, leaves), getattr(result, "tangent", None))

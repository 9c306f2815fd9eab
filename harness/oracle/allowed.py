"""The set of arrays that a right kernel may return, and the sums that define such sets."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..dtypes import Array, DType, epsilon, exact_limit, is_inexact, name_of, smallest, widen

EXACT = -1.0


def identical(a: Array, b: Array) -> Array:
    """Elementwise equality that tells -0.0 from 0.0 and takes any NaN for any other."""
    if a.dtype.kind == "c":
        return np.asarray(identical(a.real, b.real) & identical(a.imag, b.imag))
    if not is_inexact(a.dtype):
        return np.asarray(a == b)
    bits = f"u{a.dtype.itemsize}"
    return np.asarray((a.view(bits) == b.view(bits)) | (np.isnan(a) & np.isnan(b)))


@dataclass(frozen=True)
class Allowed:
    """`values`, and every array that departs from it only as the other fields permit."""

    values: Array
    find_slack: Callable[[], Array] | None = None  # put off, as most results equal `values` bit for bit
    rivals: tuple[Array, Array] | None = None  # flat positions, and other values that racing writes leave
    otherwise: "Allowed | None" = None  # another convention, which must then hold for the whole array
    summed: bool = False  # no slack is EXACT, so equal numbers will do without working it out
    fits: Callable[[Array], Array] | None = None  # which elements of an array are right, where many can be

    @cached_property
    def slack(self) -> Array | None:
        """Flat: the distance allowed, where 0 frees only the sign of zero; or EXACT."""
        with np.errstate(all="ignore"):
            return self.find_slack() if self.find_slack else None

    def as_dtype(self, name: str) -> "Allowed":
        """The convention that gives this dtype, if there is one."""
        if self.otherwise and name_of(self.values.dtype) != name == name_of(self.otherwise.values.dtype):
            return self.otherwise
        return self

    def mismatches(self, observed: Array) -> Array:
        """Flat positions at which `observed`, of the right shape and dtype, is not allowed."""
        got, want = observed.reshape(-1), self.values.reshape(-1)
        with np.errstate(all="ignore"):
            if self.summed and not np.count_nonzero(got != want):
                return np.zeros(0, np.intp)
            right = self.fits(observed).reshape(-1) if self.fits else identical(got, want)
            if self.rivals:
                slots, values = self.rivals
                right[slots[identical(got[slots], values)]] = True
            wrong = np.flatnonzero(~right)
            if wrong.size and self.slack is not None:
                wrong = wrong[~_close(widen(got[wrong]), widen(want[wrong]), self.slack[wrong])]
        other = self.otherwise
        if wrong.size and other and other.values.dtype == got.dtype and not other.mismatches(observed).size:
            return wrong[:0]
        return wrong


def _close(got: Array, want: Array, slack: Array) -> Array:
    if got.dtype.kind == "c":
        return np.asarray(_close(got.real, want.real, slack) & _close(got.imag, want.imag, slack))
    near = (got == want) | (abs(got - want) <= slack) | (np.isnan(got) & np.isnan(want))
    return np.asarray(np.isposinf(slack) | (near & (slack >= 0)))


def add_at(slots: Array, terms: Array, size: int) -> Array:
    if terms.dtype == np.float64 and terms.size:  # the same sums, in half the time
        return np.bincount(slots, terms, size)
    sums = np.zeros(size, terms.dtype)
    np.add.at(sums, slots, terms)
    return sums


def sum_error(slots: Array, terms: Array, size: int, dtype: DType) -> Array:
    """How far a sum of wide `terms` in `dtype`, in any order, can be from the true one in each slot.

    It is 0 where the terms are whole numbers and no partial sum can outgrow the significand.
    """
    if terms.dtype.kind == "c":
        return np.add(sum_error(slots, terms.real, size, dtype), sum_error(slots, terms.imag, size, dtype))
    if not is_inexact(dtype):
        return np.zeros(size)
    sizes = abs(terms)
    broken = (terms != np.rint(terms)).nonzero()[0]
    if not broken.size and sizes.sum() <= exact_limit(dtype):  # the usual case, told quickly
        return np.zeros(size)
    sums, magnitude = add_at(slots, terms, size), add_at(slots, sizes, size)
    inexact = magnitude + abs(sums) > 2 * exact_limit(dtype)  # twice the larger one-signed sum
    inexact[slots[broken]] = True
    inexact &= np.isfinite(sums)
    additions = np.bincount(slots, minlength=size) - 1
    return np.where(inexact, additions * epsilon(dtype) * magnitude, 0)


def rounding(magnitude: Array, times: Array | int, dtype: DType) -> Array:
    """The error of rounding numbers of this magnitude so many times."""
    error = times * (epsilon(dtype) * magnitude + smallest(dtype) * (magnitude > 0))
    return np.where(np.isfinite(error), error, 0)

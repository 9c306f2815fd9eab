"""The set of arrays that a right kernel may return, and the sums that define such sets."""

from dataclasses import dataclass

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
    slack: Array | None = None  # flat: the distance allowed, where 0 frees only the sign of zero; or EXACT
    rivals: tuple[Array, Array] | None = None  # flat positions, and other values that racing writes leave
    otherwise: "Allowed | None" = None  # another convention, which must then hold for the whole array

    def as_dtype(self, name: str) -> "Allowed":
        """The convention that gives this dtype, if there is one."""
        if self.otherwise and name_of(self.values.dtype) != name == name_of(self.otherwise.values.dtype):
            return self.otherwise
        return self

    def mismatches(self, observed: Array) -> Array:
        """Flat positions at which `observed`, of the right shape and dtype, is not allowed."""
        got, want = observed.reshape(-1), self.values.reshape(-1)
        with np.errstate(all="ignore"):
            right = identical(got, want)
            if self.rivals:
                slots, values = self.rivals
                right[slots[identical(got[slots], values)]] = True
            wrong = np.flatnonzero(~right)
            if self.slack is not None and wrong.size:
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
    sums = np.zeros(size, terms.dtype)
    np.add.at(sums, slots, terms)
    return sums


def summed(slots: Array, terms: Array, size: int, dtype: DType, meet: bool = True) -> tuple[Array, Array]:
    """The sum of wide `terms` in each slot, and how far a sum in `dtype`, in any order, can be from it.

    The distance is 0 where the terms are whole numbers and no partial sum can outgrow the significand, or
    where no two terms `meet`.
    """
    if terms.dtype.kind == "c":
        real, real_slack = summed(slots, terms.real, size, dtype, meet)
        imaginary, imaginary_slack = summed(slots, terms.imag, size, dtype, meet)
        return np.stack([real, imaginary], -1).view(terms.dtype)[:, 0], real_slack + imaginary_slack
    sums = add_at(slots, terms, size)
    if not (meet and is_inexact(dtype)):
        return sums, np.zeros(size)
    sizes = abs(terms)
    broken = (terms != np.rint(terms)).nonzero()[0]
    if not broken.size and sizes.sum() <= exact_limit(dtype):  # the usual case, told quickly
        return sums, np.zeros(size)
    magnitude = add_at(slots, sizes, size)
    inexact = magnitude + abs(sums) > 2 * exact_limit(dtype)  # twice the larger one-signed sum
    inexact[slots[broken]] = True
    inexact &= np.isfinite(sums)
    if not np.count_nonzero(inexact):
        return sums, np.zeros(size)
    additions = np.bincount(slots, minlength=size) - 1
    return sums, np.where(inexact, additions * epsilon(dtype) * magnitude, 0)


def rounding(magnitude: Array, times: Array | int, dtype: DType) -> Array:
    """The error of rounding numbers of this magnitude so many times."""
    error = times * (epsilon(dtype) * magnitude + smallest(dtype) * (magnitude > 0))
    return np.where(np.isfinite(error), error, 0)

/// What each step of the solver counts towards the budget, in thirds of a node.
///
/// Each weight is about the step's time in a constant evaluator, against that of testing one value
/// with a short lambda. So a budget lasts about as long whatever a model spends it on.
#pragma once

namespace foregone::detail::solver::work {

inline constexpr int per_node = 3;

/// A search that narrows counts this many times what follows, so that its budget lasts about half a
/// minute and leaves time for a cautious one. That one must count as version 1.0.0 does.
inline constexpr int narrowing_factor = 4;

/// One candidate, however many rules test it.
inline constexpr int test = 1;
/// Taking a candidate: a call or two, and a dozen stores.
inline constexpr int choice = per_node;
/// Looking ahead from a slot that has just got its value, before any test.
inline constexpr int assignment = 4;
/// Preparing and making one call of a rule's test, which then loops over the candidates.
inline constexpr int call = 2;
/// A loop over slots or over a kept result gets this many turns for the price of a test.
inline constexpr int turns_per_test = 3;
/// GCC never frees a copy, so a copy of this many values counts as a test, for its memory.
inline constexpr int copies_per_test = 16;
/// Bounding one term of a formula, or solving it for one operand.
inline constexpr int bound = 3;
/// One operation on exact numbers, and how many times that counts when they pass 62 bits.
inline constexpr int exact_operation = 3;
inline constexpr int wide_factor = 8;

}  // namespace foregone::detail::solver::work

/// The exact value of a term at some codes, at the cost of a run.
#pragma once

#include "exact_lists.hpp"

namespace foregone::detail::solver {

struct exact_value {
    ratio<std::int64_t> small;
    bool is_small;
};

/// Works out `root` in `values`, and returns what `evaluate` does.
template <class Model, class Whole>
constexpr int evaluate_in(const Model& m, int root, const std::int64_t* codes, ratio<Whole>* values,
                          [[maybe_unused]] const bool* absent) {
    if constexpr (Model::has(kind::lists)) {
        exact_lists<Model> lists{m, {}, {}};
        if (absent != nullptr) m.mark_lacking(absent, root, lists.lacking);
        m.mark_terms_in(root, lists.needed);
        return evaluate(m.term_list(), root, codes, values, lists);
    } else {
        return evaluate(m.term_list(), root, codes, values);
    }
}

/// Sets `count` as `evaluate` does. A compiler builds every element of the array, so it is no
/// larger than need be.
template <int Room = 16, class Model>
constexpr ratio<wide> wide_value(const Model& m, int root, const std::int64_t* codes, int& count,
                                 const bool* absent = nullptr) {
    constexpr int more_room = Room < 64 ? 64 : Model::term_capacity;
    if constexpr (Room < Model::term_capacity)
        if (root >= Room) return wide_value<more_room>(m, root, codes, count, absent);
    ratio<wide> values[Room < Model::term_capacity ? Room : Model::term_capacity]{};
    count = evaluate_in(m, root, codes, values, absent);
    return values[root];
}

template <class Model>
constexpr exact_value value_of(const Model& m, run& r, int root, const std::int64_t* codes,
                               const bool* absent = nullptr) {
    ratio<std::int64_t> values[Model::term_capacity]{};
    const int count = evaluate_in(m, root, codes, values, absent);
    r.cost += cost::exact_operation * count;
    return {values[root], count != 0};
}

/// A value that is too wide even for this is the search's mistake.
constexpr ratio<wide> widened(const any_model auto& m, mistake& flaw, run& r, int root,
                              const std::int64_t* codes, const exact_value& tried,
                              const bool* absent = nullptr) {
    if (tried.is_small) return {tried.small.top, tried.small.bottom};
    int count = 0;
    const ratio<wide> value = wide_value(m, root, codes, count, absent);
    r.cost += cost::wide_operation * count;
    if (count == 0) flaw = {fault::too_wide, r.rule};
    return value;
}

struct measured {
    exact_value value;
    bounds range;
    bool undefined;
};

constexpr measured measure(const any_model auto& m, mistake& flaw, run& r, int root,
                           const std::int64_t* codes) {
    const exact_value value = value_of(m, r, root, codes);
    if (const auto [top, bottom] = value.small; value.is_small && bottom != 0) {
        const bool whole = top % bottom == 0;
        const std::int64_t quotient = top / bottom;
        const double roughly = whole ? static_cast<double>(quotient)
                                     : static_cast<double>(top) / static_cast<double>(bottom);
        return {value, around(roughly, rough_slack, whole), false};
    }
    const ratio<wide> exact = widened(m, flaw, r, root, codes, value);
    if (exact.bottom.sign() == 0) return {value, {}, true};
    return {
        value,
        around(exact.top.roughly() / exact.bottom.roughly(), rough_slack, exact.top.sign() == 0),
        false};
}

/// A term at some codes.
struct term_at {
    int root;
    const std::int64_t* codes;
    exact_value value;
};

/// The sign of `own` less `rival`. An undefined value is less than any other.
constexpr int compare_exactly(const any_model auto& m, mistake& flaw, run& r, const term_at& own,
                              const term_at& rival) {
    const auto [top, bottom] = own.value.small;
    bool fits =
        own.value.is_small && rival.value.is_small && bottom != 0 && rival.value.small.bottom != 0;
    if (fits) {
        const std::int64_t a = product_of(top, rival.value.small.bottom, fits);
        const std::int64_t b = product_of(rival.value.small.top, bottom, fits);
        if (fits) return a < b ? -1 : a == b ? 0 : 1;
    }
    const ratio<wide> x = widened(m, flaw, r, own.root, own.codes, own.value);
    const ratio<wide> y = widened(m, flaw, r, rival.root, rival.codes, rival.value);
    if (const int gap = x.bottom.sign() - y.bottom.sign(); gap != 0) return gap;
    const wide a = x.top * y.bottom;
    const wide b = y.top * x.bottom;
    r.cost += cost::wide_operation;
    return a < b ? -1 : a == b ? 0 : 1;
}

}  // namespace foregone::detail::solver

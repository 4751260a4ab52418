/// The row that comes nearest to keeping one rule.
#pragma once

#include "../explain/clash.hpp"
#include "render_row.hpp"

namespace foregone {
namespace detail {

template <class Row>
struct missing_row {
    Row row;
    double miss;

    template <text Name>
    [[nodiscard]] constexpr auto get() const {
        using error [[maybe_unused]] = raised<sizeof(not_a_row<shown<Name>>)>;
        return row.template get<Name>();
    }
};

template <bool Exists, class Name>
struct no_such_comparison {
    static_assert(
        Exists,
        "foregone: the model has no rule of this name. Check the spelling against its require.");
    static_assert(!Exists,
                  "foregone: nearest_miss needs a rule that is a comparison of formulas, or "
                  "within. Write this one so, or name another.");
};

/// Its number, or -1.
template <class Model>
constexpr int rule_named(const Model& m, std::string_view name) {
    int rule = Model::rule_count - 1;
    while (rule >= 0 && m.rule_names[rule] != name) --rule;
    return rule;
}

template <const auto& P, text Name>
constexpr missing_row<row_t<type_of<P>>> nearest_to() {
    if constexpr (!sound_problem<P>) {
        return {};
    } else if constexpr (constexpr int rule = rule_named(P, Name.view()); rule < 0) {
        using error [[maybe_unused]] = raised<sizeof(no_such_comparison<false, shown<Name>>)>;
        return {};
    } else if constexpr (!is_comparison<P, rule>()) {
        using error [[maybe_unused]] = raised<sizeof(no_such_comparison<true, shown<Name>>)>;
        return {};
    } else if constexpr (!miss_of<P, rule>::fits) {
        using error [[maybe_unused]] =
            raised<sizeof(too_many_terms<most_steps + miss_of<P, rule>::size>)>;
        return {};
    } else {
        constexpr const auto& missing = miss_model<P, rule, budget_of(P)>;
        constexpr auto values = best_source_of<missing>::template best<missing>();
        return {values, miss_of<P, rule>::distance(missing, values)};
    }
}

}  // namespace detail

/// For a rule that is a comparison or `within`: `.row` keeps every other rule and comes nearest to
/// that one, and `.miss` is how far it falls short. Ties go as for `best`.
template <const auto& Model, detail::text Rule>
    requires detail::model_object<Model>
inline constexpr auto nearest_miss = detail::nearest_to<Model, Rule>();

}  // namespace foregone

/// What `model(...)` knows of each of its parts from the part's type.
#pragma once

#include "../../solver/kinds.hpp"
#include "../assembly/references.hpp"

namespace foregone::detail {

/// A stray part is a mistake that `model(...)` takes, so as to explain it. A refused one has had
/// its error.
enum class part_kind : std::uint8_t {
    variable,
    rule,
    objective,
    output,
    claim,
    budget,
    stray,
    refused
};

struct part_facts {
    part_kind kind;
    solver::kind form = solver::kind::lambda;
    declaration declared{};  ///< A variable's, or with no variables an output's.
    int codes = 0;           ///< The integers or enums that a domain lists.
    int reals = 0;           ///< The floating-point numbers that it lists.
    /// The room that it needs in its kind's constant data, such as a formula's terms.
    int items = 0;
    std::uint32_t also = 0;  ///< A bit for each other kind that it needs, with the same room,
    int entries = 0;         ///< but for `tables`.
};

/// Building a model of this many steps fits in one evaluation on Clang.
inline constexpr int most_steps = 21'000;

template <std::int64_t Terms>
struct too_many_terms {
    static_assert(Terms <= most_steps,
                  "foregone: a model's formulas have at most 21,000 terms, counting each variable, "
                  "number and "
                  "operation. Leave out what is 0, or use a lambda.");
};

struct refused_part {
    static constexpr part_facts facts{part_kind::refused};
};

template <class T>
concept model_part = std::same_as<decltype(T::facts), const part_facts>;

template <bool...>
struct flags;

/// Not a fold, which Clang limits to 256 operands.
template <bool... Flag>
inline constexpr bool none_of = std::same_as<flags<false, Flag...>, flags<Flag..., false>>;

template <class... Ts>
concept model_parts = none_of<!model_part<Ts>...>;

/// The sums over a model's parts.
struct census {
    int variables = 0;
    int rules = 0;
    int objectives = 0;
    int codes = 0;
    int declarations = 0;
    int outputs = 0;
    int reals = 0;
    int claims = 0;
    int parts_of[solver::most_kinds]{};
    int items_of[solver::most_kinds]{};
    std::uint32_t uses = 0;  ///< A bit for each kind whose data the model has.
    bool refused = false;
};

constexpr census census_of(const part_facts* part, std::size_t count) {
    // Any sum past this is an error, and none may overflow.
    constexpr std::size_t too_many = 10'000;
    census all;
    std::size_t variables = 0;
    for (; count != 0; --count, ++part) {
        variables += part->declared.count < too_many ? part->declared.count : too_many;
        all.variables = static_cast<int>(variables < too_many ? variables : too_many);
        all.codes += part->codes;
        all.reals += part->reals;
        if (part->kind == part_kind::refused) all.refused = true;
        if (part->kind == part_kind::variable) ++all.declarations;
        if (part->kind == part_kind::rule) ++all.rules;
        if (part->kind == part_kind::objective) ++all.objectives;
        if (part->kind == part_kind::output) ++all.outputs;
        if (part->kind == part_kind::claim) ++all.claims;
        if (part->kind == part_kind::rule || part->kind == part_kind::objective ||
            part->kind == part_kind::output) {
            ++all.parts_of[static_cast<int>(part->form)];
            all.uses |= std::uint32_t{1} << static_cast<int>(part->form) | part->also;
            all.items_of[static_cast<int>(part->form)] += part->items;
            for (std::uint32_t rest = part->also; rest != 0; rest &= rest - 1) {
                const int k = FOREGONE_DETAIL_LOWEST_BIT(rest);
                all.items_of[k] +=
                    k == static_cast<int>(solver::kind::tables) ? part->entries : part->items;
            }
        }
    }
    return all;
}

/// The position of the part that comes `index`-th of those of one kind, or of two.
constexpr std::size_t position_of(const part_facts* parts, std::size_t index, part_kind kind,
                                  part_kind other) {
    for (std::size_t position = 0;; ++position)
        if ((parts[position].kind == kind || parts[position].kind == other) && index-- == 0)
            return position;
}

/// The solver numbers the rules, then the objectives, then the outputs.
constexpr std::size_t position_of_number(const part_facts* parts, const census& all, int number) {
    const int objective = number - all.rules;
    const int output = objective - all.objectives;
    const part_kind kind = objective < 0 ? part_kind::rule
                           : output < 0  ? part_kind::objective
                                         : part_kind::output;
    return position_of(parts,
                       static_cast<std::size_t>(objective < 0 ? number
                                                : output < 0  ? objective
                                                              : output),
                       kind, kind);
}

}  // namespace foregone::detail

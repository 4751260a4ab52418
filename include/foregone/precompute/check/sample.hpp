/// Calls the user's code at some points, which the host and the target's compiler choose alike: at
/// rows that were found, beside those, at the ends of domains, and at random. `observe(problem,
/// found, step)` gives what one step saw.
#pragma once

#include "../../solver/kinds.hpp"
#include "../../support/digest.hpp"
#include "../routes.hpp"

namespace foregone::detail {

inline constexpr std::size_t sample_steps = 512;

/// What the host records for a step that faults, as a guarded lambda may.
inline constexpr std::uint32_t not_observed = 0;

constexpr std::uint32_t abridged(const digest& seen) {
    return static_cast<std::uint32_t>(mixed(seen.hash, 0) >> 32) | 1U;
}

/// The routes of some rows, each after its length.
struct found_routes {
    const std::uint64_t* words;
    std::size_t count;

    /// Points to the length.
    [[nodiscard]] constexpr const std::uint64_t* at(std::size_t index) const {
        const std::uint64_t* route = words;
        for (index %= count; index != 0; --index) route += *route + 1;
        return route;
    }
};

struct sample_dice {
    std::uint64_t state;

    constexpr std::uint64_t below(std::uint64_t end) {
        return ((state = mixed(mixed(state, 1), 1)) >> 16) % end;
    }
};

/// Goes down the tree a choice at a time: first to each row that was found, and then part of the
/// way to one.
template <class Problem, bool HeedsGuards = false>
struct sampler {
    static constexpr int most_rejections = 8;

    state_t<Problem> here{};
    std::size_t dives = 0;
    std::uint64_t depth = 0;
    std::uint64_t guided = 0;  ///< The choices of this dive that follow a route.
    int tries_left = 0;        ///< At this node. With none, the dive is over.

    constexpr void skip() { tries_left = 0; }

    constexpr digest observe(const Problem& problem, found_routes found, std::size_t step) {
        sample_dice dice{step};
        digest seen;
        if (tries_left == 0) {
            guided = found.count == 0      ? 0
                     : dives < found.count ? *found.at(dives)
                                           : dice.below(*found.at(dives) + 1);
            ++dives, depth = 0;
            here = problem.start();
        } else {
            const std::uint64_t all = untried(problem.choices(here));
            const std::uint64_t rest =
                depth < guided ? found.at(dives - 1)[1 + depth] : any_choice(all, dice);
            if (rest > all) return skip(), seen;
            const choice_t<Problem> choice = next_choice(problem.choices(here), rest);
            seen.add(choice);
            if (!is_allowed(problem, here, choice)) return --tries_left, seen;
            problem.choose(here, choice), ++depth;
        }
        return arrive(problem, seen), seen;
    }

private:
    static constexpr std::uint64_t any_choice(std::uint64_t all, sample_dice& dice) {
        if constexpr (std::is_same_v<choices_t<Problem>, bit_indices>) {
            for (auto n = dice.below(static_cast<std::uint64_t>(FOREGONE_DETAIL_BIT_COUNT(all)));
                 n != 0; --n)
                all &= all - 1;
            return all;
        } else {
            return dice.below(all) + 1;
        }
    }

    constexpr void arrive(const Problem& problem, digest& seen) {
        tries_left = 0;
        if (problem.done(here)) {
            const solution_t<Problem> row = problem.solution(here);
            seen.add(row);
            if constexpr (has_cost<Problem>) seen.add(problem.cost(row));
        } else {
            const std::uint64_t all = untried(problem.choices(here));
            seen.add(all);
            if (all != 0 && depth != Problem::max_depth) tries_left = most_rejections;
        }
    }
};

/// Whether a part has a lambda. The one past the last stands for the outputs.
template <class Problem, int Part>
constexpr bool has_lambda() {
    if constexpr (Part == Problem::part_count) {
        for (const auto& part : Problem::layout_type::facts)
            if (part.kind == decltype(part.kind)::output && part.form == solver::kind::lambda)
                return true;
        return false;
    } else {
        return Problem::template at<Part>::calls_user_code;
    }
}

template <class Problem, bool HeedsGuards,
          class Parts = std::make_integer_sequence<int, Problem::part_count + 1>>
struct lambda_sampler;

/// Takes the lambdas in turn. Each is called at the rows that were found, at the corners of its
/// variables' domains, and then with one or all of them changed. With `HeedsGuards`, a step sees
/// nothing where an earlier rule is broken.
template <class Problem, bool HeedsGuards, int... Part>
struct lambda_sampler<Problem, HeedsGuards, std::integer_sequence<int, Part...>> {
    struct codes {
        std::int64_t value[Problem::variable_count];
    };

    static constexpr bool is_lambda[] = {has_lambda<Problem, Part>()...};

    static constexpr std::size_t lambda_count = [] {
        std::size_t count = 0;
        for (const bool one : is_lambda) count += one ? 1 : 0;
        return count;
    }();

    static constexpr void skip() {}

    static constexpr digest observe(const Problem& problem, found_routes found, std::size_t step) {
        if constexpr (lambda_count == 0) {
            return {};
        } else {
            constexpr digest (*observers[])(const Problem&, found_routes,
                                            std::size_t) = {&observe_part<Part>...};
            std::size_t part = 0;
            for (std::size_t before = step % lambda_count; !is_lambda[part] || before-- != 0;)
                ++part;
            return observers[part](problem, found, step / lambda_count);
        }
    }

private:
    /// Any further variables go to the same ends as these.
    static constexpr std::size_t corner_variables = 5;

    /// Puts each variable that is read at one end of its domain, where sums and products overflow
    /// first. It does nothing once `corner` is past the last.
    static constexpr void move_to_corner(const Problem& m, std::size_t corner, const int* read,
                                         std::size_t count, codes& at) {
        if (corner >> (count < corner_variables ? count : corner_variables) != 0) return;
        for (std::size_t k = 0; k != count; ++k) {
            const bool is_first = (corner >> k % corner_variables & 1) != 0;
            at.value[read[k]] = m.code_in(read[k], is_first ? 0 : m.domains[read[k]].size - 1);
        }
    }

    /// Whether all the rules hold that `part` may rely on.
    static constexpr bool is_reached(const Problem& m, const codes& at, int part) {
        const int rule = first_broken_rule(m, at.value);
        return rule < 0 || rule == part;
    }

    template <int One>
    static constexpr digest observe_part([[maybe_unused]] const Problem& problem,
                                         [[maybe_unused]] found_routes found,
                                         [[maybe_unused]] std::size_t round) {
        digest seen;
        if constexpr (is_lambda[One]) {
            const Problem& m = problem;
            sample_dice dice{round * sizeof...(Part) + One};
            const auto any_code = [&](int v) {
                // The ends of a domain are the likeliest to overflow.
                const auto size = static_cast<std::uint64_t>(m.domains[v].size);
                return m.code_in(
                    v, static_cast<std::int64_t>(dice.below(8) == 0 ? dice.below(2) * (size - 1)
                                                                    : dice.below(size)));
            };
            const std::uint64_t* const route = found.count != 0 ? found.at(round) + 1 : nullptr;
            codes base{};
            int read[Problem::variable_count]{};
            std::size_t count = 0;
            for (int v = 0; v != Problem::variable_count; ++v) {
                if (m.domains[v].size == 0) return seen;
                base.value[v] =
                    route != nullptr ? static_cast<std::int64_t>(route[v]) : any_code(v);
                if (One == Problem::part_count || solver::contains(m.reading[v], One))
                    read[count++] = v;
            }

            // A rule over elements reads these two.
            const auto any_element = [&, &shape = m.shapes[One]] {
                const auto elements =
                    static_cast<std::uint64_t>(shape.end_element - shape.first_element);
                return elements != 0 ? shape.first_element + static_cast<int>(dice.below(elements))
                                     : read[dice.below(count)];
            };
            const int a = any_element();
            const int b = any_element();
            codes moved = base;
            if (round >= found.count) moved.value[a < b ? a : b] = any_code(a < b ? a : b);
            for (std::size_t k = 0; round >= found.count && round % 3 == 0 && k != count; ++k)
                moved.value[read[k]] = any_code(read[k]);
            if (round >= found.count) move_to_corner(m, round - found.count, read, count, moved);
            if constexpr (HeedsGuards)
                if (!is_reached(m, moved, One) ||
                    (One >= Problem::rule_count && !is_reached(m, base, One)))
                    return seen;

            const auto result = result_at<One>(problem, moved, a < b ? a : b, a < b ? b : a);
            seen.add(result);
            // The order of two keys shows even if their members do not.
            if constexpr (One >= Problem::rule_count)
                seen.add(result < result_at<One>(problem, base, 0, 0));
        }
        return seen;
    }

    template <int One>
    static constexpr auto result_at(const Problem& problem, const codes& at, [[maybe_unused]] int i,
                                    [[maybe_unused]] int j) {
        if constexpr (One != Problem::part_count) {
            return Problem::template at<One>::result(problem.parts, at.value, i, j);
        } else {
            digest seen;
            return seen.add(tree_row(problem, at)), seen.hash;
        }
    }
};

template <solved_as_model Problem, bool HeedsGuards>
struct sampler<Problem, HeedsGuards> : lambda_sampler<Problem, HeedsGuards> {};

}  // namespace foregone::detail

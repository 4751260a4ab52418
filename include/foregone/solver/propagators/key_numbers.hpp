/// Numbers the keys of each `distinct` before the search, so that equal keys share a number.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "../kernel/domains.hpp"
#include "../kernel/meter.hpp"
#include "../kernel/outline.hpp"
#include "groups.hpp"
#include "user_code.hpp"

namespace foregone::detail::solver {

/// `Model::hashes[rule](model.parts, variable, code)` is the same for equal keys, and the rule's
/// test keeps the candidates whose keys are not that of element `i`.
template <int Distincts, int Variables>
struct key_numbers {
    /// The most work to spend on learning that a large domain has few keys. It is one step, and
    /// must fit in an evaluation.
    static constexpr std::int64_t most_counting = std::int64_t{16'384} * cost::test;

    /// For the candidates of domains that are not large. It is a struct because Clang 23's bytecode
    /// interpreter copies an array of three dimensions as 0s.
    struct of_rule {
        int twin[Variables][64];  ///< A ring of those with one key, as `64 * variable + candidate`.
        int key[Variables][64];   ///< From 1.
    };

    of_rule of[Distincts];
    int total[Distincts];  ///< The keys of all members, or at least as many as the members.

    /// Numbers the keys of one member of the run's rule.
    constexpr void add_member(const auto& m, auto& s, run& r, int member) {
        const int index = m.shapes[r.rule].index;
        if (is_large(s, member)) return count_keys(m, s, r, member);
        auto& twin = of[index].twin;
        for (bit_set rest = s.now.bits[member]; rest != 0; rest &= rest - 1) {
            const int c = FOREGONE_DETAIL_LOWEST_BIT(rest);
            const int own = 64 * member + c;
            int& known = sample[of[index].key[member][c] = number(m, s, r, member, c)].place;
            if (known < 0) {
                twin[member][c] = known = own;
            } else {
                twin[member][c] = twin[known / 64][known % 64];
                twin[known / 64][known % 64] = own;
            }
        }
    }

    constexpr void end_rule(int index) {
        if (count > total[index]) total[index] = count;
        table = {};
        count = 0;
    }

    // A hash table of the current rule's keys. All members are public, as in any slice's result.
    static constexpr unsigned bucket_count = 256;

    struct buckets {
        int head[bucket_count];
    };

    struct entry {
        int next;
        int variable;
        std::int64_t code;
        int place;  ///< In the ring of twins, or -1.
    };

    buckets table;
    int count;
    entry sample[64 * Variables + 1];

private:
    template <class Model>
    constexpr int number(const Model& m, auto& s, run& r, int member, std::int64_t candidate) {
        const bool by_code = m.by_code[m.shapes[r.rule].index];
        const std::int64_t code = code_of(m, s, member, candidate);
        const unsigned hash =
            by_code ? static_cast<unsigned>(code) : Model::hashes[r.rule](m.parts, member, code);
        int& head = table.head[hash % bucket_count];
        r.cost += cost::choice;
        for (int key = head; key != 0; key = sample[key].next) {
            const entry& known = sample[key];
            if (by_code) {
                if (known.code == code) return key;
            } else {
                s.value[known.variable] = known.code;
                if (ask(m, s, r, {member, code, 1, nullptr}, one, known.variable, member) == 0)
                    return key;
            }
        }
        sample[++count] = {head, member, code, -1};
        return head = count;
    }

    /// A large domain's keys are only counted, and only until there are enough for any group.
    constexpr void count_keys(const auto& m, auto& s, run& r, int member) {
        const int index = m.shapes[r.rule].index;
        const initial_domain& d = s.domain[member];
        if (m.follows_its_like[member] && !m.by_position[index] &&
            contains(m.touching[member - 1], r.rule) &&
            s.domain[member - 1].step != initial_domain::pooled && d.step != initial_domain::pooled)
            return;
        std::int64_t candidate = 0;
        while (candidate != d.size && total[index] < Variables && count < Variables &&
               r.cost < most_counting)
            number(m, s, r, member, candidate++);
        if (candidate != d.size) total[index] = Variables;
    }
};

}  // namespace foregone::detail::solver

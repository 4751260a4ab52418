/// Numbers the keys of each group before the search, so that equal keys share a number.
#pragma once

#include "groups.hpp"

namespace foregone::detail::solver {

template <int Members, int Variables>
struct key_numbers {
    /// The most work to spend on learning that a large domain has few keys. It is one step, and
    /// must fit in an evaluation.
    static constexpr std::int64_t most_counting = std::int64_t{16'384} * cost::test;
    static constexpr unsigned bucket_count = 256;

    /// The candidates of one member that have one key. The shares of a key form a ring.
    struct share {
        bit_set candidates;
        int variable;
        int next;
    };

    // These cover the candidates of domains that are not large.
    share shares[64 * Members];
    int share_of[Members][64];
    int key[Members][64];  ///< From 1.
    int share_count;

    // A hash table of the current group's keys.
    struct buckets {
        int head[bucket_count];
    };
    struct entry {
        int next;
        int member;
        int candidate;
        int last_share;  ///< From 1.
    };
    buckets table;
    int count;
    entry entries[65 * (Members < Variables ? Members : Variables) + 1];
    bool has_plenty;  ///< A large domain has keys that were not counted.

    /// Numbers the keys of a member of the run's rule.
    constexpr void add_member(const any_model auto& m, any_store auto& s, run& r, int member) {
        const int v = m.variable_of[member];
        if (s.is_large(v)) return count_keys(m, s, r, member);
        for (bit_set rest = s.mask(v); rest != 0; rest &= rest - 1) {
            const int c = FOREGONE_DETAIL_LOWEST_BIT(rest);
            int& last = entries[key[member][c] = number(m, s, r, member, c)].last_share;
            if (last == 0 || shares[last - 1].variable != v) {
                shares[share_count] = {0, v, last == 0 ? share_count : shares[last - 1].next};
                if (last != 0) shares[last - 1].next = share_count;
                last = ++share_count;
            }
            shares[share_of[member][c] = last - 1].candidates |= one << c;
        }
    }

    /// Returns the number of the group's keys, or if it has plenty that of all variables.
    constexpr int end_group() {
        const int total = has_plenty ? Variables : count;
        table = {};
        count = 0;
        has_plenty = false;
        return total;
    }

private:
    constexpr int number(const any_model auto& m, any_store auto& s, run& r, int member,
                         int candidate) {
        const int v = m.variable_of[member];
        const std::int64_t code = s.code(m, v, candidate);
        const std::int64_t own = key_at(m, r, member, code);
        int& head = table.head[static_cast<std::uint64_t>(own) % bucket_count];
        r.cost += cost::choice;
        for (int k = head; k != 0; k = entries[k].next) {
            const int other = m.variable_of[entries[k].member];
            s.value[other] = s.code(m, other, entries[k].candidate);
            if (m.groups[m.group_of[member]].has_user_keys
                    ? ask(m, s, r, {v, code, 1, nullptr}, one, other, v) == 0
                    : key_at(m, r, entries[k].member, s.value[other]) == own)
                return k;
        }
        entries[++count] = {head, member, candidate, 0};
        return head = count;
    }

    /// A large domain's keys are only counted, and only until there are enough for the group.
    constexpr void count_keys(const any_model auto& m, any_store auto& s, run& r, int member) {
        const distinct_group& group = m.groups[m.group_of[member]];
        const int v = m.variable_of[member];
        if (group.has_one_key && member != group.first && m.variable_of[member - 1] == v - 1 &&
            m.is_like_previous[v] && s.domain[v].step != initial_domain::pooled &&
            s.domain[v - 1].step != initial_domain::pooled)
            return;
        for (int c = 0; c != s.domain[v].size && !has_plenty; ++c) {
            has_plenty = count >= group.end - group.first || r.cost >= most_counting;
            if (!has_plenty) number(m, s, r, member, c);
        }
    }
};

}  // namespace foregone::detail::solver

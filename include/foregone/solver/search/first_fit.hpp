/// The obvious row: each variable in turn takes its least candidate that suits those before it. If
/// none has to go back, no row is earlier.
///
/// Meanwhile the store's `fitted` names the variable whose turn it is. The rules of schedules and
/// packing then narrow only that one, in linear time. They see the whole row at the end.
#pragma once

#include "../kernel/rows.hpp"

namespace foregone::detail::solver {

struct first_fit {
    enum class result : std::uint8_t { not_yet, found, given_up };

    int position;    ///< In the scope.
    int misfits;     ///< Candidates that only failed once they were tried.
    bool is_trying;  ///< A candidate is being propagated, and level 0 has the node before it.
    int tried;       ///< Its position.

    /// Begins on a copy of the base. The store has the row if it is found.
    constexpr result advance(const any_model auto& m, any_space auto& s, std::int64_t limit) {
        const outcome met = s.propagate(m, limit);
        if (met == outcome::paused) return result::not_yet;
        if (met == outcome::failed) {
            if (!is_trying || ++misfits > s.scope_size) return s.fitted = 0, result::given_up;
            s.restore(0);
            is_trying = false;
            const int v = s.scope[position = tried];
            s.fitted = v + 1;
            confine(m, s, v, s.least(v) + 1, INT64_MAX);
        } else if (position == s.scope_size) {
            return first_row(m, s) ? result::found : result::given_up;
        } else {
            const int v = s.scope[position];
            is_trying = !s.is_fixed(v) && s.fitted == v + 1;
            if (is_trying) {
                s.save(0);
                tried = position;
                confine(m, s, v, 0, s.least(v));
            }
            if (is_trying || s.is_fixed(v)) ++position;
            take_turn(m, s);
        }
        return result::not_yet;
    }

private:
    /// A variable that no rule constrains any more gets its least candidate in the row anyway.
    static constexpr bool needs_turn(const any_store auto& s, int v) {
        bit_set readers = 0;
        for (int set = 0; const bit_set parts : s.reading[v])
            readers |= parts & s.now.active[set++];
        return readers != 0 && !s.is_fixed(v);
    }

    constexpr void take_turn(const any_model auto& m, any_store auto& s) {
        while (position != s.scope_size && !needs_turn(s, s.scope[position])) ++position;
        if (position != s.scope_size) {
            s.fitted = s.scope[position] + 1;
            return wake_watchers(m, s, s.scope[position]);
        }
        s.fitted = 0;
        is_trying = false;
        for (int i = 0; i != s.scope_size; ++i) wake_watchers(m, s, s.scope[i]);
    }
};

}  // namespace foregone::detail::solver

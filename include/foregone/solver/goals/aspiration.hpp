/// A fraction of two wide variables has near misses everywhere, and branch and bound would visit a
/// long chain of them. So the search first asks for an objective just above its bound at the root,
/// where few fractions are left, and asks for less each time that it finds no row.
#pragma once

#include "../kernel/space.hpp"
#include "../propagators/formula.hpp"
#include "../propagators/formulas/objectives.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct aspiration {
    using network = part_of<kind::formula, Space>;

    /// As shares of the objective's range. The first is below a double's resolution, and seven
    /// rounds reach the whole.
    static constexpr double first_share = 0x1p-56L;
    static constexpr double widening = 256;
    /// Narrower operands make so few fractions that the extra rounds do not pay.
    static constexpr double wide_operand = 512;

    double share;  ///< 0 if there is no cap.
    double limit;

    /// At the base.
    constexpr void begin(const Model& m, const Space& s) {
        share = 0;
        if (m.shapes[Model::rule_count].kind != kind::formula) return;
        const int root = m.roots[Model::rule_count];
        const bounds* const at = static_cast<const network&>(s).terms.at;
        const auto is_wide = [at](int i) {
            return at[i].whole && at[i].high - at[i].low > wide_operand;
        };
        if (at[root].known && !m.all_terms_in(root, [is_wide](const term& t) {
                return t.op != operation::quotient || !is_wide(t.left) || !is_wide(t.right);
            }))
            share = first_share;
    }

    /// Caps a copy of the base.
    constexpr void impose(const Model& m, Space& s) {
        if (share == 0) return;
        network& n = s;
        const bounds& z = n.terms.at[m.roots[Model::rule_count]];
        limit = above(z.low + (z.high - z.low) * share);
        n.cap(m, s, Model::rule_count, limit);
    }

    /// After a whole search under the cap. Returns whether that may have cut off the best row.
    constexpr bool widen(const Space& s, bool has_row) {
        const auto& objective = static_cast<const part_of<kind::objective, Space>&>(s);
        if (share == 0 ||
            (has_row && objective.formulas.incumbent[0].objective.range.high <= limit))
            return false;
        if ((share *= widening) >= 1) share = 0;
        return true;
    }
};

}  // namespace foregone::detail::solver

/// The last step of lowering: puts the terms into blocks, and works out who is made of whom.
#pragma once

#include "term_store.hpp"

namespace foregone::detail {

struct term_links {
    solver::bit_set* watch;
    solver::bit_set* terms_above;
    solver::bit_set equated = 0;
    int span = 0;

    /// The search looks only at the terms that are `wanted` and at what those are made of,
    /// constants apart. All others keep an empty `above`.
    constexpr void link(const term_store& store) {
        solver::term* const terms = store.terms;
        span = (store.count + 63) / 64;
        for (int i = 0; i != store.count; ++i)
            terms[i].below = (terms[i].block = solver::one << i / span) |
                             (terms[i].op <= operation::variable ? 0
                              : terms[i].op < operation::total
                                  ? terms[terms[i].left].below | terms[terms[i].right].below
                                  : below_operands(store, terms[i]));
        for (solver::term* t = terms + store.count; t != terms;)
            ((--t)->above == 0 && !store.notes[t - terms].wanted) || t->op == operation::constant
                ? static_cast<void>(t->above = 0)
            : t->op == operation::variable
                ? static_cast<void>(watch[t->left] |= t->block,
                                    terms_above[t->left] |= t->above |= t->block)
                : link_operands(store, *t);
    }

private:
    static constexpr solver::bit_set below_operands(const term_store& store,
                                                    const solver::term& t) {
        const solver::compound& c = store.compounds[t.left];
        solver::bit_set all = 0;
        for (const solver::operand *o = store.operands + c.first, *end = o + c.count; o != end; ++o)
            all |= o->factor != 0 ? store.terms[o->term].below : 0;
        return all;
    }

    constexpr void link_operands(const term_store& store, solver::term& t) {
        solver::term* const terms = store.terms;
        t.above |= t.block;
        if (t.op < operation::total) {
            terms[t.left].users |= t.block, terms[t.right].users |= t.block,
                terms[t.left].above |= t.above, terms[t.right].above |= t.above,
                equated |=
                t.op == operation::equal ? t.block | terms[t.left].block | terms[t.right].block : 0;
            return;
        }
        const solver::compound& c = store.compounds[t.left];
        if (t.op == operation::map)
            watch[c.variable] |= t.block, terms_above[c.variable] |= t.above;
        for (const solver::operand *o = store.operands + c.first, *end = o + c.count; o != end; ++o)
            static_cast<void>(
                o->factor != 0 &&
                (terms[o->term].users |= t.block, terms[o->term].above |= t.above,
                 // A hole in an index leaves its bounds as they were.
                 (t.op == operation::table || (t.op == operation::element && o == end - c.count)) &&
                     terms[o->term].op == operation::variable &&
                     (watch[terms[o->term].left] |= t.block) != 0));
    }
};

}  // namespace foregone::detail

/// The brancher of `bin_packing`. Where nothing else tells the bins apart, it fills one bin after
/// another, so that wasted room shows at once. That is Korf's bin completion. Each choice puts the
/// largest item that fits into the bin, or keeps it out. Elsewhere it names the largest item.
#pragma once

#include "../../kernel/brancher.hpp"
#include "../interchangeable.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct bin_completion : brancher {
    static constexpr brancher_traits traits{
        .role = role::selector, .commits = true, .surveys = true};
    using data = data_of<kind::bin_packing, Model>;
    static constexpr int most_instances = Model::size_type::items_of(kind::bin_packing) / 2 + 1;

    /// What the items of an instance have to do with one bin, by its candidate.
    struct filling {
        int instance;
        int item;  ///< The largest that may still go in, or -1.
        std::int64_t bin;
        std::int64_t load;
        std::int64_t offered;
        /// With less than this in the end, the bin would be no better than one that has failed.
        std::int64_t least_load;
        /// All later bins are empty, and open to each item that is left. So is this one, if it is
        /// empty.
        bool is_last;
    };

    bool is_plain[most_instances];
    /// The instance's rule, and the objectives that are the `max` of all its bins.
    bit_set indifferent[most_instances][Model::part_sets];
    filling fillings[Space::levels];

    constexpr void survey(const Model& m, const Space& s) {
        const data& own = m;
        for (int i = 0; i != own.instance_count; ++i) {
            const auto [bins, c] = operands_of(m, i);
            is_plain[i] =
                !own.instances[i].follows &&
                are_plain_places(m, s, own.rule_of[i], bins, bins + c.count, bins, c.rows);
            for (const view* v = bins + c.rows; v != bins + c.count; ++v)
                if (v->factor != 0 || (v > bins + 2 * c.rows && v->offset != v[-1].offset))
                    is_plain[i] = false;
            insert(indifferent[i], own.rule_of[i]);
            for (int k = 0; k != Model::objective_count && is_plain[i]; ++k)
                if (is_max_of(m, k, bins, c.rows)) insert(indifferent[i], Model::rule_count + k);
        }
    }

    constexpr bool choose(const Model& m, const Space& s, run& r,
                          branching<Model::variable_count>& at, choice& chosen) {
        const data& own = m;
        for (int i = 0; i != own.instance_count; ++i) {
            const int rule = own.rule_of[i];
            if (!s.is_active(rule) || !contains(s.scope_parts, rule) || own.instances[i].follows)
                continue;
            const auto [bins, c] = operands_of(m, i);
            r.cost += 3 * cost::test * c.rows;
            if (is_plain[i] && at.has_room && !s.has_absent && !at.keeps_symmetric &&
                (at.ranking || at.one_will_do) &&
                !has_other_reader(m, s, indifferent[i], bins, c.rows)) {
                if (offer_item(m, s, r, i, at, chosen)) return at.skipped_symmetric = true;
                continue;
            }
            const view* largest = nullptr;
            for (const view* v = bins; v != bins + c.rows; ++v)
                if ((largest == nullptr || v[c.rows].offset > largest[c.rows].offset) &&
                    v->variable >= 0 && s.mask(v->variable) != 0)
                    largest = v;
            if (largest != nullptr) return chosen.variable = largest->variable, true;
        }
        return false;
    }

    constexpr commitment commit(const Model& m, Space& s, run& r,
                                const branching<Model::variable_count>& /*at*/, choice& chosen) {
        filling& f = fillings[chosen.level];
        if (f.item < 0) return chosen.sides = 0, commitment::failed;
        const auto [bins, c] = operands_of(m, f.instance);
        const int own = bins[f.item].variable;
        const std::int64_t size = bins[c.rows + f.item].offset;
        const std::int64_t capacity = bins[2 * c.rows].offset;
        r.cost += cost::choice;
        if (take_first_side(chosen)) {
            // Some bin has the item, and smaller items do not beat one that fits exactly.
            if (f.is_last && (f.load == 0 || f.load + size == capacity)) chosen.sides = 0;
            return narrowed_if(confine(m, s, own, f.bin, f.bin));
        }
        // The item could join a bin with room for it, or change places with less than its size.
        for (const std::int64_t load : {capacity - size, f.is_last ? f.load + size : 0})
            if (load >= f.least_load) f.least_load = load + 1;
        r.cost += cost::test * c.rows;
        for (const view* v = bins; v != bins + c.rows; ++v)
            if (v[c.rows].offset == size && v->variable != own && are_alike(s, v->variable, own))
                confine(m, s, v->variable, f.bin + 1, INT64_MAX);
        return narrowed_if(confine(m, s, own, f.bin + 1, INT64_MAX));
    }

private:
    struct operands {
        const view* bins;
        const compound& c;
    };

    static constexpr operands operands_of(const Model& m, int instance) {
        const data& own = m;
        return {own.views + own.instances[instance].first,
                m.compounds[m.terms[own.instances[instance].term].left]};
    }

    static constexpr bool are_alike(const Space& s, int a, int b) {
        return s.now.mask[a] == s.now.mask[b] && s.now.base[a] == s.now.base[b] &&
               s.now.end[a] == s.now.end[b];
    }

    static constexpr bool is_max_of(const Model& m, int objective, const view* bins, int count) {
        bool is_arm[Model::variable_count]{};
        if (m.shapes[Model::rule_count + objective].kind != kind::formula ||
            m.pivots[objective].direction <= 0 ||
            !m.all_terms_in(m.pivots[objective].term, [&is_arm](const term& t) {
                if (t.op == operation::variable) is_arm[t.left] = true;
                return t.op == operation::variable || t.op == operation::greatest;
            }))
            return false;
        for (const view* v = bins; v != bins + count; ++v)
            if (!is_arm[v->variable]) return false;
        return true;
    }

    /// Goes on with the bin of the last choice, or else takes the first that is open to an item.
    constexpr bool offer_item(const Model& m, const Space& s, run& r, int instance,
                              branching<Model::variable_count>& at, choice& chosen) {
        const auto [bins, c] = operands_of(m, instance);
        filling f{};
        if (at.last.brancher == chosen.brancher && fillings[at.last.level].instance == instance) {
            f = fillings[at.last.level];
            measure(s, r, bins, c.rows, at, f);
        }
        if (f.load + f.offered < f.least_load) {
            f.item = -1;
        } else if (f.offered == 0) {
            f = {instance, -1, INT64_MAX, 0, 0, 0, false};
            for (const view* v = bins; v != bins + c.rows; ++v)
                if (!s.is_fixed(v->variable) && s.least(v->variable) < f.bin)
                    f.bin = s.least(v->variable);
            if (f.bin == INT64_MAX) return false;
            measure(s, r, bins, c.rows, at, f);
        }
        fillings[chosen.level] = f;
        chosen.sides = two_sides;
        return true;
    }

    static constexpr void measure(const Space& s, run& r, const view* bins, int count,
                                  branching<Model::variable_count>& at, filling& f) {
        f.load = f.offered = 0;
        f.item = -1;
        f.is_last = true;
        r.cost += 3 * cost::test * count;
        std::int64_t last_bin = -1;
        double largest = -1;
        bool is_open_to_all = true;
        for (int k = 0; k != count; ++k) {
            const int v = bins[k].variable;
            const std::int64_t size = bins[count + k].offset;
            const std::int64_t least = s.least(v);
            if (s.is_fixed(v)) {
                if (least == f.bin) f.load += size;
                if (least > f.bin) f.is_last = false;
                continue;
            }
            if (last_bin < 0) last_bin = s.greatest(v);
            if (least > f.bin + 1 || s.greatest(v) != last_bin || s.size(v) != last_bin - least + 1)
                f.is_last = false;
            if (least != f.bin) {
                is_open_to_all = false;
                continue;
            }
            f.offered += size;
            if (const double score =
                    static_cast<double>(at.seeks_earliest && !at.is_noisy ? count - k : size) *
                    at.noise(0.5);
                score > largest)
                largest = score, f.item = k;
        }
        if (f.load == 0 && !is_open_to_all) f.is_last = false;
    }
};

}  // namespace foregone::detail::solver

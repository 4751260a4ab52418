/// A model as an ordinary problem for the engine.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/bool.hpp>
#include <boost/hana/filter.hpp>

#include "../search/choices.hpp"
#include "objectives.hpp"
#include "space.hpp"

namespace foregone::detail {

/// Takes flags and not the rules, whose long types would make each of its many instantiations slow.
template <auto Flags>
struct is_flagged {
    template <class Index>
    constexpr hana::bool_<Flags[Index::value]> operator()(Index /*rule*/) const {
        return {};
    }
};

/// A tuple of the indices whose flags are set.
template <auto Flags, std::size_t... Index>
auto flagged(std::index_sequence<Index...> /*all*/) {
    return hana::filter(hana::basic_tuple<hana::size_t<Index>...>{}, is_flagged<Flags>{});
}

/// Which rules and which slots a search for a clash still has.
template <std::size_t Rules, std::size_t Slots>
struct selection {
    bool kept[Rules + Slots];
};

template <class Space, class Rules, class Objectives>
class lowered;

template <class Space, class... Rules, class... Objectives>
class lowered<Space, hana::basic_tuple<Rules...>, hana::basic_tuple<Objectives...>> : public Space {
public:
    using typename Space::state;
    static constexpr std::size_t rule_count = sizeof...(Rules);
    static constexpr std::array<bool, rule_count> elementwise{Rules::elementwise...};
    using subset = selection<rule_count, Space::slot_count>;

    std::uint64_t max_nodes;
    std::array<const char*, rule_count> rule_names;

    constexpr lowered(const Space& tree, std::uint64_t budget, const Rules&... rule,
                      const Objectives&... objective)
        : Space{tree},
          max_nodes{budget},
          rule_names{rule.name...},
          rules_{rule...},
          objectives_{objective...} {
        for (std::size_t slot = 0; slot != Space::slot_count; ++slot) {
            slot_domain& domain = this->slots[slot];
            if ((Rules::due_at(domain.variable) || ...)) {
                domain.tests = domain.size < 64 ? static_cast<unsigned>(domain.size) : 64;
            }
        }
    }

    [[nodiscard]] constexpr bit_indices choices(const state& s) const {
        const slot_domain& domain = this->slots[s.slot];
        const std::uint64_t mask = this->hollow ? 0 : Space::candidates(domain, s);
        if (s.digits != 0 || domain.tests == 0 || mask == 0) return bit_indices{mask};
        return bit_indices{filters<typename Space::indices>::at[domain.variable](*this, s, mask)};
    }

    [[nodiscard]] constexpr auto cost(const typename Space::solution_row& from) const
        requires(sizeof...(Objectives) != 0)
    {
        return rank(from, std::index_sequence_for<Objectives...>{});
    }

    /// Whether the current slot's candidate `digit` passes the rules that are due.
    [[nodiscard]] constexpr bool admits(const state& s, int digit) const {
        const auto run = filters<typename Space::indices>::at[this->slots[s.slot].variable];
        return run(*this, s, std::uint64_t{1} << digit) != 0;
    }

    constexpr void set_enforced(std::size_t rule, bool enforced) { relaxed_[rule] = !enforced; }

    /// This model with only some rules and slots. A rule that is not elementwise goes with any of
    /// its slots, and a slot that no rule reads takes a single value.
    [[nodiscard]] constexpr lowered only(const subset& wanted) const {
        lowered rest = *this;
        for (std::size_t slot = 0; slot != Space::slot_count; ++slot)
            rest.slots[slot].present = false;
        [[maybe_unused]] std::size_t rule = 0;
        (rest.template keep_rule<Rules>(rule++, wanted), ...);
        for (std::size_t slot = 0; slot != Space::slot_count; ++slot) {
            slot_domain& domain = rest.slots[slot];
            if (!domain.present) domain.size = 1, domain.digits = domain.tests = 0;
        }
        return rest;
    }

private:
    static constexpr std::array<bool, rule_count> due_at([[maybe_unused]] std::size_t variable) {
        return {Rules::due_at(variable)...};
    }

    template <class Due>
    struct filter;

    /// Rules run in the order of declaration, each on what the earlier ones left, so one can guard
    /// another against a division by zero.
    template <class... Due>
    struct filter<hana::basic_tuple<Due...>> {
        static constexpr std::uint64_t run([[maybe_unused]] const lowered& m,
                                           [[maybe_unused]] const state& s, std::uint64_t mask) {
            static_cast<void>(
                ((m.relaxed_[Due::value] ||
                  (mask = hana::at_c<Due::value>(m.rules_).narrow(m, s, mask)) != 0) &&
                 ...));
            return mask;
        }
    };

    template <class Variables>
    struct filters;

    template <std::size_t... Variable>
    struct filters<std::index_sequence<Variable...>> {
        static constexpr std::uint64_t (*at[sizeof...(Variable)])(const lowered&, const state&,
                                                                  std::uint64_t) = {
            &filter<decltype(flagged<due_at(Variable)>(
                std::make_index_sequence<rule_count>{}))>::run...};
    };

    template <std::size_t... Index>
    [[nodiscard]] constexpr auto rank(const typename Space::solution_row& from,
                                      std::index_sequence<Index...> /*all*/) const {
        return ranking<decltype(std::declval<Objectives>().rank(from))...>{
            hana::at_c<Index>(objectives_).rank(from)...};
    }

    template <class Rule>
    constexpr void keep_rule(std::size_t rule, const subset& wanted) {
        bool kept = wanted.kept[rule];
        for (const reference& name : Rule::scope)
            for (std::size_t slot = name.slot; slot != name.slot + name.count; ++slot)
                kept = kept && (Rule::elementwise || wanted.kept[rule_count + slot]);
        set_enforced(rule, kept);
        if (!kept) return;
        for (const reference& name : Rule::scope)
            for (std::size_t slot = name.slot; slot != name.slot + name.count; ++slot)
                this->slots[slot].present = wanted.kept[rule_count + slot];
    }

    hana::basic_tuple<Rules...> rules_;
    hana::basic_tuple<Objectives...> objectives_;
    bool relaxed_[rule_count + 1]{};
};

template <class T>
inline constexpr bool is_model = false;
template <class... Ts>
inline constexpr bool is_model<lowered<Ts...>> = true;

}  // namespace foregone::detail

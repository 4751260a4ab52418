/// Collects the propagators and the branchers of a model's kinds. A model instantiates no others.
#pragma once

#include "../branchers/enumeration.hpp"
#include "../branchers/first_fail.hpp"
#include "lambdas/forward_checker.hpp"
#include "lambdas/guarded_checker.hpp"
#include "lambdas/root_filter.hpp"
#include "objective/objective_bound.hpp"

namespace foregone::detail::solver {

template <class Data>
concept has_watch_list = requires { Data::wakes_on; };

template <class Model, manner Manner, class Kinds = typename Model::kind_list>
struct assembly;

template <class Model, manner Manner, kind... Kind>
struct assembly<Model, Manner, kinds<Kind...>> {
    template <kind One>
    using if_watching =
        std::conditional_t<has_watch_list<data_of<One, Model>>, kinds<One>, kinds<>>;
    template <kind... Watcher>
    static store<Model, Manner, Watcher...> store_for(kinds<Watcher...>);
    using store_type = decltype(store_for((kinds<>{} + ... + if_watching<Kind>{})));

    using propagators =
        decltype((templates<root_filter>{} + ... + typename constraint<Kind>::propagators{}) +
                 templates<forward_checker, guarded_checker, objective_bound>{});
    using branchers =
        decltype((templates<same_variable>{} + ... + typename constraint<Kind>::branchers{}) +
                 templates<first_fail, input_order, range_scan, enumeration>{});

    static constexpr bool tries_first_fit =
        Manner == manner::eager && (constraint<Kind>::wants_first_fit || ...);

    /// A rule's own choices are on its items, of which it has at most 256.
    static constexpr int own_levels =
        Manner == manner::guarded ? 0
                                  : (0 + ... + constraint<Kind>::choices_per_variable) *
                                        (Model::variable_count < 256 ? Model::variable_count : 256);
    using space_type = typename space_of_list<Model, store_type, Model::variable_count + own_levels,
                                              propagators>::type;
};

}  // namespace foregone::detail::solver

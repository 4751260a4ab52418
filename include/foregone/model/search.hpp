/// Where a model's queries differ from a problem's.
#pragma once

#include <cstddef>
#include <type_traits>

#include "../search/general_search.hpp"
#include "../search/kept_rows.hpp"
#include "../search/walk.hpp"

namespace foregone::detail {

/// The engine's walk, which also counts every three values that rules test as one node.
template <class Model>
struct model_walk : depth_first<Model> {
    constexpr progress advance(const Model& model, std::size_t fuel, auto&& visit) {
        progress made = depth_first<Model>::advance(model, fuel, visit);
        made.nodes += this->current.tested / 3;
        this->current.tested %= 3;
        return made;
    }
};

template <class Model>
struct model_search : general_search<Model> {
    template <purpose>
    using walk = model_walk<Model>;

    /// A model usually has few rows for its nodes, and is asked for its count too. So `best` reads
    /// the rows that `count` keeps, unless there were too many.
    template <const auto& P>
    static auto best() {
        using job = typename model_search::template collect<P>;
        if constexpr (!answered<job>) {
            return std::type_identity<job>{};
        } else if constexpr (sliced<job>::checkpoint().total <= shared_rows<solution_t<Model>>) {
            return std::type_identity<best_job<P, replay<job>>>{};
        } else {
            return general_search<Model>::template best<P>();
        }
    }
};

}  // namespace foregone::detail

/// The hook for models, with the plain functions, which run a search in one go.
#pragma once

#include "model_queries.hpp"

namespace foregone::detail {

/// `best` of a model that is no constant object, for `best_by_each`. It has no second attempt.
template <class Model>
struct model_best_search {
    search_by<Model, method::eager> search{};
    bool begun = false;
    bool found = false;
    typename Model::row_type row{};

    constexpr progress improve(const Model& m, std::size_t fuel) {
        if (m.mistake.kind != solver::fault::none) return {walk_status::finished};
        if (!begun) search.begin(m, solver::goal::best);
        begun = true;
        const progress made = search_on(m, search, fuel, no_visit{});
        if (search.found && search.mistake.kind == solver::fault::none) {
            row = m.row_at(search.incumbent, search.mistake);
            found = search.mistake.kind == solver::fault::none;
        }
        return made;
    }
};

template <is_model Model>
struct search_for<Model> : model_queries {
    using model = Model;
    using row = typename Model::row_type;
    using best_search = model_best_search<Model>;

    /// A function that holds a search is never inlined, so that making the model can reuse its
    /// stack.
    [[gnu::noinline]] static constexpr void for_each(const Model& m, auto&& visit) {
        search_by<Model, solver::run_time_method<Model>()> s{};
        run(m, s, goal::all, [&s, &m = m, &visit = visit]() -> bool {
            const row found = m.row_at(s.value, s.mistake);
            return s.mistake.kind == solver::fault::none && visit(found);
        });
    }

    [[gnu::noinline]] static constexpr std::size_t count_of(const Model& m) {
        search_by<Model, solver::run_time_method<Model>()> s{};
        run(m, s, goal::count, no_visit{});
        if (s.found && s.total >= SIZE_MAX)
            misuse("foregone: the model has more solutions than a size_t holds.");
        return s.found ? static_cast<std::size_t>(s.total) : 0;
    }

    static constexpr std::optional<row> first_of(const Model& m) {
        return incumbent_of(m, goal::first);
    }
    static constexpr std::optional<row> best_of(const Model& m) {
        return incumbent_of(m, goal::best);
    }

private:
    static constexpr void run(const Model& m, auto& s, goal wanted, const auto& visit) {
        // A copy, so that the error does not spell the model's type again.
        const solver::mistake in_model = m.mistake;
        stop_on(in_model);
        s.begin(m, wanted);
        s.advance(m, INT64_MAX, visit);
        stop_on(s.mistake);
    }

    [[gnu::noinline]] static constexpr std::optional<row> incumbent_of(const Model& m,
                                                                       goal wanted) {
        search_by<Model, solver::run_time_method<Model>()> s{};
        run(m, s, wanted, no_visit{});
        if (!s.found) return {};
        const row found = m.row_at(s.incumbent, s.mistake);
        stop_on(s.mistake);
        return found;
    }
};

}  // namespace foregone::detail

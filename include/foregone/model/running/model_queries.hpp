/// How the compiler answers each query on a model.
#pragma once

#include "../explain/clash.hpp"

namespace foregone::detail {

/// The rows that a count has kept.
template <const auto& P, class CountJob>
struct counted_codes {
    static constexpr auto codes_of(std::size_t rank) {
        const auto& counted = sliced<CountJob>::checkpoint().walk;
        const auto& candidate = counted.kept.rows[counted.kept.order[rank]].candidate;
        struct {
            std::int64_t value[type_of<P>::variable_count];
        } codes{};
        for (int v = 0; v != type_of<P>::variable_count; ++v)
            codes.value[v] = counted.search.code(P, v, candidate[v]);
        return codes;
    }
};

/// No template, so that the model's type stays out of the errors.
struct model_queries {
    using goal = solver::goal;

    template <const auto& P>
    using row = typename type_of<P>::row_type;

    template <const auto& P>
    static constexpr bool is_fit = P.mistake.kind == solver::fault::none;

    template <const auto& P>
    using unfitness = mistake_error<P, P.mistake.kind, P.mistake.part>;

    template <const auto& P>
    using unsolvable = typename decltype(explain_unsolvable<P>())::type;

    template <const auto& P>
    static constexpr auto variable_labels() {
        return variable_names<P>(std::make_index_sequence<type_of<P>::variable_count>{});
    }

    template <const auto& P>
    static constexpr bool counted() {
        return check_job<P, job_of<P, goal::count>>();
    }

    template <const auto& P>
    static constexpr std::size_t count() {
        if constexpr (check_job<P, job_of<P, goal::count>>() && total<P> >= SIZE_MAX) {
            using error [[maybe_unused]] = raised<sizeof(count_too_large<P>)>;
        }
        return static_cast<std::size_t>(total<P>);
    }

    template <const auto& P>
    static constexpr auto table() {
        if constexpr (!check_job<P, job_of<P, goal::count>>()) {
            return std::array<row<P>, 1>{};
        } else if constexpr (total<P> == 0) {
            return std::array<row<P>, 0>{};
        } else if constexpr (total<P> > max_rows<row<P>>) {
            using rows = found<(total<P> < SIZE_MAX ? total<P> : SIZE_MAX)>;
            using error [[maybe_unused]] =
                raised<sizeof(table_too_large<rows, at_most<max_rows<row<P>>>>)>;
            return std::array<row<P>, 1>{};
        } else if constexpr (!check_job<P, listing<P>>()) {
            return std::array<row<P>, 1>{};
        } else {
            return join_rows<listing<P>>();
        }
    }

    template <const auto& P>
    static constexpr bool solvable() {
        return !check_job<P, job_of<P, goal::any>>() || final_state<job_of<P, goal::any>>().found;
    }

    template <const auto& P>
    static constexpr auto first() {
        return incumbent<P, job_of<P, goal::first>>();
    }

    template <const auto& P, class... Context>
    static constexpr auto best() {
        return incumbent<P, job_of<P, goal::best>, Context...>();
    }

    template <const auto& P>
    static constexpr bool has_best() {
        using job = job_of<P, goal::best>;
        if constexpr (is_sound<job> && final_state<job>().found)
            return incumbent_row<P, job>().flaw.kind == solver::fault::none;
        return false;
    }

    /// The row of a job that looks for one, or the error that says why it has none.
    template <const auto& P, class Job, class... Context>
    static constexpr auto incumbent() {
        if constexpr (!check_job<P, Job, Context...>()) {
            return row<P>{};
        } else if constexpr (!final_state<Job>().found) {
            using error [[maybe_unused]] =
                raised<sizeof(typename decltype(explain_unsolvable<P, Context...>())::type)>;
            return row<P>{};
        } else {
            return row_of<P, Job, Context...>();
        }
    }

    /// The incumbent of a job, or the error of an output that has no value there.
    template <const auto& P, class Job, class... Context>
    static constexpr auto row_of() {
        constexpr auto built = incumbent_row<P, Job>();
        using error [[maybe_unused]] =
            raised<sizeof(mistake_error<P, built.flaw.kind, built.flaw.part, Context...>)>;
        return built.values;
    }

private:
    template <const auto& P>
    using count_job = job_of<P, goal::count>;

    template <const auto& P>
    static constexpr std::uint64_t total =
        final_state<count_job<P>>().found ? final_state<count_job<P>>().total : 0;

    template <const auto& P>
    static constexpr auto pick_listing() {
        constexpr auto rows = static_cast<std::size_t>(total<P>);
        if constexpr (final_state<count_job<P>>().most_shown != 0) {
            return std::type_identity<replay_job<P, counted_codes<P, count_job<P>>, rows>>{};
        } else {
            return std::type_identity<job_of<P, goal::all, whole_model<P>, rows>>{};
        }
    }

    /// The job that has all rows, in order.
    template <const auto& P>
    using listing = typename decltype(pick_listing<P>())::type;

    template <const auto& P, class Job>
    static constexpr auto incumbent_row() {
        struct {
            solver::mistake flaw{};
            row<P> values = P.row_at(final_state<Job>().incumbent, flaw);
        } built;
        return built;
    }
};

}  // namespace foregone::detail

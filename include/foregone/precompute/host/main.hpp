/// The program that `foregone_precompute` builds for the host. It works in the current folder:
///
///     search SHARDS SHARD        writes shard-SHARD, counting from 0
///     search SHARDS              merges those into answers.hpp, answers.h, answers.c and check.hpp
///     search SHARDS report FILE  does the same, and writes the report
///
/// The miss that goes with a clash takes a solver of its own, which is expensive to compile. So a
/// merge that needs one writes only the file `explain`, and the build runs it again with that
/// file's text as FOREGONE_DETAIL_EXPLAINED.
#pragma once

#include "../../support/hide_macros.hpp"
#include "check/check_writer.hpp"

#include <array>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "../../problem/queries.hpp"
#include "job.hpp"
#include "output/literals.hpp"
#include "request.hpp"
#include "system/faults.hpp"
#include "system/files.hpp"

namespace foregone::detail::host {

#ifdef FOREGONE_DETAIL_EXPLAINED
inline constexpr std::array explained_rules{FOREGONE_DETAIL_EXPLAINED};
#else
inline constexpr std::array<int, 0> explained_rules{};
#endif

inline std::string shard_file(std::size_t shard) { return "shard-" + std::to_string(shard); }

/// Each output has a header of its own, which a call only includes if it needs it. A writer has the
/// static functions `check(names, jobs...)`, for before the search, and `write(names, jobs...)`.
template <class... Writer>
struct writers {
    static void check(const spellings& names, const auto&... jobs) {
        (Writer::check(names, jobs...), ...);
    }
    /// The report comes first, so that it is there when a proof fails.
    static void write(const spellings& names, auto&... jobs) {
        (write_with<Writer>(names, jobs...), ...);
        write_with<check_writer>(names, jobs...);
    }
};

template <request Asked, const auto& Missed, class Writers, class Indices, const auto&... P>
class program;

template <std::size_t Place, const auto& P, request Asked, const auto& Missed>
struct placed_job {
    job<P, Asked, Missed, explained_rules.empty() ? -1 : explained_rules[Place]> own;
};

template <request Asked, const auto& Missed, class Writers, std::size_t... Index, const auto&... P>
class program<Asked, Missed, Writers, std::index_sequence<Index...>, P...>
    : placed_job<Index, P, Asked, Missed>... {
public:
    program(const spellings& names, std::size_t shards)
        : placed_job<Index, P, Asked, Missed>{{names.problems.begin()[Index]}}...,
          names_{names},
          shards_{shards} {}

    void search(std::size_t shard) {
        if constexpr (Asked.nearest_miss)
            for (const std::string_view rule : Missed)
                if (((number_of_rule(P, rule) < 0) && ...))
                    fail("nearest_miss names the rule " + string_literal(rule) +
                         ", which no problem has. Check the spelling against its require.");
        (job_at<Index>(*this).check(), ...);
        Writers::check(names_, job_at<Index>(*this)...);
        std::string bytes;
        ((bytes = std::move(job_at<Index>(*this).search(shard, shards_).insert(0, bytes))), ...);
        write_file(shard_file(shard), bytes);
    }

    void write_answers() {
        if (!conclude()) return;
        Writers::write(names_, job_at<Index>(*this)...);
    }

private:
    template <std::size_t Place, const auto& One>
    static auto& job_at(placed_job<Place, One, Asked, Missed>& placed) {
        return placed.own;
    }

    /// Returns false if it has left the rest to a program that explains.
    bool conclude() {
        std::vector<std::string> files;
        files.reserve(shards_);
        for (std::size_t shard = 0; shard != shards_; ++shard)
            files.push_back(read_file(shard_file(shard)));
        std::string rules;
        bool has_comparison = false;
        for (const conclusion* found : {&job_at<Index>(*this).conclude(files)...}) {
            const int rule = found->clash ? found->clash->comparison : -1;
            rules += std::to_string(rule) + ',';
            has_comparison = has_comparison || rule >= 0;
        }
        std::remove("explain");
        if (!has_comparison || !explained_rules.empty() || !(Asked.c_output || Asked.report))
            return true;
        write_file("explain", rules);
        return false;
    }

    const spellings& names_;
    std::size_t shards_;
};

/// A problem that is unfit has the same errors as in any query.
template <const auto& P, request Asked>
constexpr bool is_fit_for() {
    if constexpr (!problem<type_of<P>>) {
        return false;
    } else if constexpr (request_for<type_of<P>>(Asked).best) {
        return std::is_same_v<typename decltype(pick_best_search<P>())::type,
                              search_for<type_of<P>>>;
    } else {
        return sound_problem<P>;
    }
}

template <request Asked, const auto& Missed, class Writers, const auto&... P>
    requires(query_argument<P> && ...)
int run([[maybe_unused]] spellings names, [[maybe_unused]] int count,
        [[maybe_unused]] char** arguments) {
    if constexpr ((is_fit_for<P, Asked>() && ...)) {
        if (count < 2 || (count == 2 && Asked.report)) fail("run this as `search SHARDS SHARD`.");
        names.report = arguments[count - 1];
        catch_faults(Asked.overflow_stops);
        fail_unless_done(ending_of([&] {
            program<Asked, Missed, Writers, std::make_index_sequence<sizeof...(P)>, P...> steps{
                names, std::stoul(arguments[1])};
            count == 3 ? steps.search(std::stoul(arguments[2])) : steps.write_answers();
        }));
    }
    return EXIT_SUCCESS;
}

}  // namespace foregone::detail::host

#include "../../support/restore_macros.hpp"
